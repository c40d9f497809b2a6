import { logistic, sum } from "../../basics/arithmetic";
import { numberFeatures } from "../../basics/feature-names";
import { groupByKey, membership } from "../../basics/group-by-key";
import type { Network } from "../networks";
import type { Wordlist } from "../wordlist";
import type { Described } from "./pair-features";

/** What the concept's other pieces say of a pair. A piece's circle is its chances with all of them. */
export const CONTEXT = numberFeatures([
  "oddsAlone",
  /** How much the two circles have in common: of both, of the smaller and of the larger. */
  "overlap",
  "ofSmaller",
  "ofLarger",
  /** The best path through a third piece. */
  "bridge",
  /** The circles' sizes, as shares of the concept's pieces. */
  "smaller",
  "larger",
  /** Of the concept: the mean chance of its pairs, and the log of its pieces. */
  "density",
  "size",
  /** The best chance that each has with another piece of the other's language: the lower and the higher. */
  "weakerRival",
  "strongerRival",
  /** The chance that either belongs with another morpheme of the other's word. */
  "elsewhere",
  "oneLanguage",
]);
const WIDTH = Object.keys(CONTEXT).length;
/** A concept with more pieces says no more. */
const MANY = 20;
/** In training, a language seldom has more words for a concept. */
const SYNONYMS = 4;

/** Describes each edge of a concept's network, whose scores are log-odds. */
export function describeInContext(wordlist: Wordlist, { pieces, edges }: Network): Described {
  const { firstPiece } = wordlist;
  const { first, second } = edges;
  const size = pieces.length;
  const words = pieces.map((piece) => wordlist.wordOf[piece]);
  const languages = groupByKey(words.map((word) => wordlist.languages[word]));
  const languageOf = membership(languages, size);
  // A word has about one cognate among another language's synonyms, so the odds of each fall as they grow. Not so for
  // morphemes, whose group may be the derivatives of one root.
  const crowds = languages.map(({ length }) => (wordlist.byMorpheme ? 0 : Math.log(Math.max(1, length / SYNONYMS))));
  const score = edges.score.map(
    (odds, e) => odds - Math.max(crowds[languageOf[first[e]]], crowds[languageOf[second[e]]]),
  );
  const chances = new Float32Array(size * size);
  const circles = new Float64Array(size);
  score.forEach((odds, e) => {
    const chance = logistic(odds);
    chances[first[e] * size + second[e]] = chance;
    chances[second[e] * size + first[e]] = chance;
    circles[first[e]] += chance;
    circles[second[e]] += chance;
  });
  const density = sum(circles) / size ** 2;
  const bestBeside = (own: number, other: number) => {
    let best = 0;
    for (const rival of languages[languageOf[other]])
      if (rival !== other) best = Math.max(best, chances[own * size + rival]);
    return best;
  };
  const restOfWord = (own: number, other: number) => {
    const start = other - (pieces[other] - firstPiece[words[other]]);
    const end = other + (firstPiece[words[other] + 1] - pieces[other]);
    let total = 0;
    for (let rival = start; rival < end; rival++) if (rival !== other) total += chances[own * size + rival];
    return total;
  };

  const rows = new Float32Array(score.length * WIDTH);
  for (let e = 0, at = 0; e < score.length; e++, at += WIDTH) {
    const a = first[e] * size;
    const b = second[e] * size;
    let common = 0;
    let bridge = 0;
    for (let third = 0; third < size; third++) {
      const both = (chances[a + third] + chances[b + third] - Math.abs(chances[a + third] - chances[b + third])) / 2;
      common += both;
      if (both > bridge) bridge = both;
    }
    const firstRival = bestBeside(first[e], second[e]);
    const secondRival = bestBeside(second[e], first[e]);
    // The pair counts as a neighbour that they share by its own chance, so that it has a say where there is no other.
    const own = chances[a + second[e]];
    const smaller = Math.min(circles[first[e]], circles[second[e]]) + 1 - own;
    const larger = Math.max(circles[first[e]], circles[second[e]]) + 1 - own;
    rows[at + CONTEXT.oddsAlone] = score[e];
    rows[at + CONTEXT.overlap] = (common + own) / (smaller + larger - common - 1);
    rows[at + CONTEXT.ofSmaller] = (common + own) / smaller;
    rows[at + CONTEXT.ofLarger] = (common + own) / larger;
    rows[at + CONTEXT.bridge] = bridge;
    rows[at + CONTEXT.smaller] = smaller / size;
    rows[at + CONTEXT.larger] = larger / size;
    rows[at + CONTEXT.density] = density;
    rows[at + CONTEXT.size] = Math.log(Math.min(size, MANY));
    rows[at + CONTEXT.weakerRival] = Math.min(firstRival, secondRival);
    rows[at + CONTEXT.strongerRival] = Math.max(firstRival, secondRival);
    rows[at + CONTEXT.elsewhere] = Math.min(1, restOfWord(first[e], second[e]) + restOfWord(second[e], first[e]));
    rows[at + CONTEXT.oneLanguage] = +(languageOf[first[e]] === languageOf[second[e]]);
  }
  return { first: first.map((k) => pieces[k]), second: second.map((k) => pieces[k]), rows, width: WIDTH };
}
