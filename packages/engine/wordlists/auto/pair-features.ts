import { logistic } from "../../auto/network";
import { numberFeatures } from "../../feature-names";
import { classScore } from "../../sounds/sound-class";
import { type Learning, openMeasure } from "../distances";
import { distance, scaAligner, selfScores } from "../sca";
import { type LanguagePair, pairWordsBy, type Wordlist } from "../wordlist";
import { Regularity } from "./regularity";

export const PAIR = numberFeatures([
  /** Distances: LexStat's, and SCA's with free ends and over the whole. */
  "lexstat",
  "overlap",
  "global",
  /** See `Regularity.judge`. */
  "odds",
  "leastOdds",
  "firstOdds",
  "share",
  "same",
  "gaps",
  "firstClasses",
  "shorter",
  "longer",
  /** Of the language pair: its words' mean distance, and how many there are to learn from. */
  "remoteness",
  "sample",
  "sameLanguage",
  /** Of morphemes: how much nearer the pair is than any other of these two words that shares a morpheme with it. */
  "lead",
  "samePlace",
  "mostMorphemes",
  "byMorpheme",
]);
const WIDTH = Object.keys(PAIR).length;

/** Pairs of pieces, with a row of features for each. */
export interface Described {
  first: Uint32Array;
  second: Uint32Array;
  rows: Float32Array;
  width: number;
}

/** Beyond this, LexStat's distance only says that some pair of sounds was never seen. */
const FARTHEST = 1.3;

/** How far to trust a pair as an example of correspondences, from its two distances. */
const trust = (apart: number) => (apart > 0.85 ? 0 : logistic((0.55 - apart) * 12));

/** Gives a function that describes all pairs of pieces that two languages have for the same concepts. */
export function openDescriber(wordlist: Wordlist, learning: Learning): (languages: LanguagePair) => Described {
  const { alphabet, pieces, firstPiece } = wordlist;
  const pairWords = pairWordsBy(wordlist, wordlist.concepts);
  const lexstatFor = openMeasure(wordlist, { gapPenalty: -2, learning });
  const [overlap, global] = (["overlap", "global"] as const).map((mode) => scaAligner(alphabet, pieces, mode, -2));
  const selves = selfScores(pieces, global.scorer);
  const regularity = new Regularity(wordlist);
  const size = (word: number) => firstPiece[word + 1] - firstPiece[word];
  const length = (piece: number) => pieces.offsets[piece + 1] - pieces.offsets[piece];
  const firstClass = (piece: number) => alphabet[pieces.values[pieces.offsets[piece]]].soundClass;

  return (languages) => {
    const pairs = pairWords(languages);
    const count = pairs.reduce((sum, [x, y]) => sum + size(x) * size(y), 0);
    const [first, second, rows] = [new Uint32Array(count), new Uint32Array(count), new Float32Array(count * WIDTH)];
    if (count === 0) return { first, second, rows, width: WIDTH };
    const lexstat = lexstatFor(languages);
    const apart = (e: number) => (rows[e * WIDTH + PAIR.lexstat] + rows[e * WIDTH + PAIR.overlap]) / 2;
    regularity.clear();
    let [e, remoteness] = [0, 0];
    for (const [x, y] of pairs) {
      const start = e;
      for (let a = firstPiece[x]; a < firstPiece[x + 1]; a++)
        for (let b = firstPiece[y]; b < firstPiece[y + 1]; b++, e++) {
          const at = e * WIDTH;
          first[e] = a;
          second[e] = b;
          rows[at + PAIR.lexstat] = Math.min(FARTHEST, lexstat(a, b));
          rows[at + PAIR.overlap] = Math.min(FARTHEST, distance(overlap.score(a, b), selves[a] + selves[b]));
          rows[at + PAIR.global] = Math.min(FARTHEST, distance(global.align(a, b), selves[a] + selves[b]));
          regularity.add(global, trust(apart(e)));
          rows[at + PAIR.firstClasses] = classScore(firstClass(a), firstClass(b));
          rows[at + PAIR.shorter] = Math.log(Math.min(length(a), length(b)));
          rows[at + PAIR.longer] = Math.log(Math.max(length(a), length(b)));
          rows[at + PAIR.samePlace] =
            +(a - firstPiece[x] === b - firstPiece[y]) + +(firstPiece[x + 1] - a === firstPiece[y + 1] - b);
          rows[at + PAIR.mostMorphemes] = Math.max(size(x), size(y));
        }
      let nearest = FARTHEST;
      for (let own = start; own < e; own++) {
        let rival = 1;
        for (let other = start; other < e; other++)
          if ((first[other] === first[own]) !== (second[other] === second[own])) rival = Math.min(rival, apart(other));
        rows[own * WIDTH + PAIR.lead] = rival - apart(own);
        nearest = Math.min(nearest, rows[own * WIDTH + PAIR.overlap]);
      }
      remoteness += nearest / pairs.length;
    }
    for (let pair = 0, at = 0; pair < count; pair++, at += WIDTH) {
      const judged = regularity.judge(pair);
      rows[at + PAIR.odds] = judged.odds;
      rows[at + PAIR.leastOdds] = judged.leastOdds;
      rows[at + PAIR.firstOdds] = judged.firstOdds;
      rows[at + PAIR.share] = judged.share;
      rows[at + PAIR.same] = judged.same;
      rows[at + PAIR.gaps] = judged.gaps;
      rows[at + PAIR.remoteness] = remoteness;
      rows[at + PAIR.sample] = Math.log(Math.min(pairs.length, 100));
      rows[at + PAIR.sameLanguage] = +(languages[0] === languages[1]);
      rows[at + PAIR.byMorpheme] = +wordlist.byMorpheme;
    }
    return { first, second, rows, width: WIDTH };
  };
}
