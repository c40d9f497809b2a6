import { type Network as Classifier, predict } from "../../auto/network";
import { Rulings } from "../../auto/rulings";
import { logistic, sum, sumBy } from "../../basics/arithmetic";
import { numberFeatures } from "../../basics/feature-names";
import { Numbering } from "../../basics/rows";
import { distance, scaAligner, selfScores } from "../sca";
import { type LanguagePair, pairWordsBy, type Wordlist, type WordPair } from "../wordlist";
import { COLUMNS, Information } from "./information";
import { REGULAR, Regularity } from "./regularity";

const PAIR = numberFeatures([
  /** SCA's distances, with free ends and over the whole. */
  "overlap",
  "global",
  "firstClasses",
  "shorter",
  "longer",
  /** Tones count syllables, and in many tonal languages morphemes: the fewer, and how many more the other has. */
  "fewerTones",
  "extraTones",
  /** Of the language pair: its concepts' mean distance, and how many there are to learn from. */
  "remoteness",
  "sample",
  "sameLanguage",
  /** Of morphemes: how much nearer the pair is than any other of these two words that shares a morpheme with it. */
  "lead",
  "samePlace",
  "mostMorphemes",
  "byMorpheme",
]);
export const PAIR_FEATURES = [
  ...Object.keys(PAIR),
  ...Object.keys(COLUMNS),
  ...["segment", "class"].flatMap((sound) => Object.keys(REGULAR).map((name) => `${sound} ${name}`)),
];
const WIDTH = PAIR_FEATURES.length;
const AT_COLUMNS = Object.keys(PAIR).length;
const AT_SEGMENTS = AT_COLUMNS + Object.keys(COLUMNS).length;
const AT_CLASSES = AT_SEGMENTS + Object.keys(REGULAR).length;

/** Pairs of pieces, with a row of features for each. */
export interface Described {
  first: Uint32Array;
  second: Uint32Array;
  rows: Float32Array;
  width: number;
}

/** Greater distances say no more. */
const FARTHEST = 1.3;

const apartAt = (rows: Float32Array, pair: number) =>
  (rows[pair * WIDTH + PAIR.global] + rows[pair * WIDTH + PAIR.overlap]) / 2;

/** How far to trust a pair as an example of correspondences, before any are known. */
const trust = (apart: number) => (apart > 0.85 ? 0 : logistic((0.55 - apart) * 12));

/** What decisions say of two pieces. Their languages play no part. */
export const rulingsOn = ({ wordOf, decisions }: Wordlist) =>
  new Rulings({ forms: { starts: Uint32Array.of(0, wordOf.length) }, decisions }, false);

/** Each segment of the pieces as its class at the start of a word, at that of a later syllable, or elsewhere. */
function classesInPlace({ alphabet, pieces }: Wordlist): Uint32Array {
  const classes = new Numbering<string>();
  const placeOf = (position: string) => (position === "A" ? 0 : "BC".includes(position) ? 1 : 2);
  const ofLetter = alphabet.map(({ soundClass, position }) => classes.of(soundClass + placeOf(position)));
  return pieces.values.map((letter) => ofLetter[letter]);
}

/** Fills in the leads of two words' pairs, which stand from `start` up to `end` in lines of `width`. */
function findLeads(rows: Float32Array, start: number, end: number, width: number): void {
  for (let own = start; own < end; own++) {
    const column = (own - start) % width;
    let rival = 1;
    for (let other = own - column; other < own - column + width; other++)
      if (other !== own) rival = Math.min(rival, apartAt(rows, other));
    for (let other = start + column; other < end; other += width)
      if (other !== own) rival = Math.min(rival, apartAt(rows, other));
    rows[own * WIDTH + PAIR.lead] = rival - apartAt(rows, own);
  }
}

/**
 * Gives a function that describes all pairs of pieces that two languages have for the same concepts. Correspondences are
 * learnt from the pairs that look alike and then, given a `rough` network, again from those that it finds likely.
 */
export function openDescriber(wordlist: Wordlist, rough?: Classifier): (languages: LanguagePair) => Described {
  const { alphabet, pieces, firstPiece, concepts } = wordlist;
  const pairWords = pairWordsBy(wordlist, concepts);
  const [overlap, global] = (["overlap", "global"] as const).map((mode) => scaAligner(alphabet, pieces, mode, -2));
  const selves = selfScores(pieces, global.scorer);
  const information = new Information(wordlist);
  const { tones } = information;
  const ofSegments = new Regularity(wordlist.segments, information);
  const ofClasses = new Regularity(classesInPlace(wordlist), information);
  const rulings = rulingsOn(wordlist);
  const size = (word: number) => firstPiece[word + 1] - firstPiece[word];
  const logLengths = selves.map((_, piece) => Math.log(pieces.offsets[piece + 1] - pieces.offsets[piece]));

  /** Aligns the pieces of two words, as the pairs from `start`. Returns the least distance. */
  function compare([x, y]: WordPair, { first, second, rows }: Described, start: number): number {
    let nearest = FARTHEST;
    for (let a = firstPiece[x], e = start; a < firstPiece[x + 1]; a++)
      for (let b = firstPiece[y]; b < firstPiece[y + 1]; b++, e++) {
        const at = e * WIDTH;
        first[e] = a;
        second[e] = b;
        rows[at + PAIR.overlap] = Math.min(FARTHEST, distance(overlap.score(a, b), selves[a] + selves[b]));
        rows[at + PAIR.global] = Math.min(FARTHEST, distance(global.align(a, b), selves[a] + selves[b]));
        nearest = Math.min(nearest, rows[at + PAIR.overlap]);
        ofSegments.add(global);
        ofClasses.add(global);
        information.weigh(global, rows, at + AT_COLUMNS);
        rows[at + PAIR.firstClasses] = information.likenessOf(pieces.offsets[a], pieces.offsets[b]);
        rows[at + PAIR.shorter] = Math.min(logLengths[a], logLengths[b]);
        rows[at + PAIR.longer] = Math.max(logLengths[a], logLengths[b]);
        rows[at + PAIR.fewerTones] = Math.min(2, tones[a], tones[b]);
        if (tones[a] && tones[b]) rows[at + PAIR.extraTones] = Math.min(2, Math.abs(tones[a] - tones[b]));
        rows[at + PAIR.samePlace] =
          +(a - firstPiece[x] === b - firstPiece[y]) + +(firstPiece[x + 1] - a === firstPiece[y + 1] - b);
        rows[at + PAIR.mostMorphemes] = Math.max(size(x), size(y));
      }
    findLeads(rows, start, start + size(x) * size(y), size(y));
    return nearest;
  }

  return (languages) => {
    const pairs = pairWords(languages);
    const count = sumBy(pairs, ([x, y]) => size(x) * size(y));
    const [first, second, rows] = [new Uint32Array(count), new Uint32Array(count), new Float32Array(count * WIDTH)];
    const described = { first, second, rows, width: WIDTH };
    if (count === 0) return described;
    ofSegments.clear();
    ofClasses.clear();
    // Per concept: its first pair of pieces, and their least distance.
    const [starts, nearest]: number[][] = [[], []];
    for (let k = 0, e = 0; k < pairs.length; e += size(pairs[k][0]) * size(pairs[k][1]), k++) {
      if (k === 0 || concepts[pairs[k][0]] !== concepts[pairs[k - 1][0]]) nearest[starts.push(e) - 1] = FARTHEST;
      nearest[starts.length - 1] = Math.min(nearest[starts.length - 1], compare(pairs[k], described, e));
    }
    starts.push(count);
    const [remoteness, sample] = [sum(nearest) / nearest.length, Math.log(Math.min(nearest.length, 100))];
    for (let at = 0; at < rows.length; at += WIDTH) {
      rows[at + PAIR.remoteness] = remoteness;
      rows[at + PAIR.sample] = sample;
      rows[at + PAIR.sameLanguage] = +(languages[0] === languages[1]);
      rows[at + PAIR.byMorpheme] = +wordlist.byMorpheme;
    }

    const weights = new Float64Array(count);
    const learn = (guess: (pair: number) => number) => {
      for (let pair = 0; pair < count; pair++) weights[pair] = rulings.of(first[pair], second[pair]) ?? guess(pair);
      ofSegments.judge(weights, starts, described, AT_SEGMENTS);
    };
    learn((pair) => trust(apartAt(rows, pair)));
    if (!rough) return described;
    const odds = predict(rough, described);
    learn((pair) => logistic(odds[pair]));
    ofClasses.judge(weights, starts, described, AT_CLASSES);
    return described;
  };
}
