import type { Edges } from "../clustering/average-linkage";
import { EdgeList, joinEdges } from "../pipeline/edges";
import { cutIntoRanges, type Range } from "../pipeline/ranges";
import type { Execute, Task } from "../pipeline/task";
import { LexStat, type Sampling } from "./lexstat";
import { distance, scaAligner, selfScore, selfScores } from "./sca";
import { type LanguagePair, pairLanguages, pairWordsBy, piecesOf, type Wordlist, type WordPair } from "./wordlist";

const ALIGNMENTS_PER_UNIT = 1_000_000;

/** A language's correspondences with itself, and by those each of its pieces' score against itself. */
type OwnScores = { odds: Float64Array; selves: [piece: number, score: number][] };

export const selfTask: Task<{ wordlist: Wordlist; sampling: Sampling }, Range, OwnScores[]> = {
  name: "lexstat-selves",
  stage: "featurize",
  open({ wordlist, sampling }) {
    const lexstat = new LexStat(wordlist, sampling);
    return ([from, to]) =>
      wordlist.byLanguage.slice(from, to).map((words, k) => {
        const odds = lexstat.test([from + k, from + k]);
        const scorer = lexstat.learn([from + k, from + k], odds);
        const pieces = piecesOf(wordlist, words);
        return { odds, selves: pieces.map((piece) => [piece, selfScore(wordlist.pieces, piece, scorer)]) };
      });
  },
};

/** What LexStat needs beyond the wordlist. */
export interface Learning extends Sampling {
  selves: Float32Array;
  /** Per language, for its synonyms. */
  ownOdds: Float64Array[];
}

export async function prepareLearning(wordlist: Wordlist, sampling: Sampling, execute: Execute): Promise<Learning> {
  const { byLanguage, wordOf } = wordlist;
  const units = cutIntoRanges(
    byLanguage.length,
    ALIGNMENTS_PER_UNIT,
    (l) => 2 * (sampling.runs + byLanguage[l].length),
  );
  const selves = new Float32Array(wordOf.length);
  const languages = (await execute(selfTask, { wordlist, sampling }, units)).flat();
  for (const [piece, score] of languages.flatMap((own) => own.selves)) selves[piece] = score;
  return { ...sampling, selves, ownOdds: languages.map(({ odds }) => odds) };
}

export type Measure = (a: number, b: number) => number;

/** Gives a function that readies the distance between the pieces of two languages: LexStat's with `learning`, or SCA's. */
export function openMeasure(wordlist: Wordlist, { gapPenalty, learning }: Measuring) {
  const aligner = scaAligner(wordlist.alphabet, wordlist.pieces, "overlap", gapPenalty);
  const lexstat = learning && new LexStat(wordlist, learning);
  const selves = learning?.selves ?? selfScores(wordlist.pieces, aligner.scorer);
  const measure: Measure = (a, b) => distance(aligner.score(a, b), selves[a] + selves[b]);
  return (languages: LanguagePair): Measure => {
    const known = languages[0] === languages[1] ? learning?.ownOdds[languages[0]] : undefined;
    if (lexstat) aligner.scorer = lexstat.learn(languages, known);
    return measure;
  };
}

export interface Measuring {
  /** For SCA. */
  gapPenalty: number;
  learning?: Learning;
}

/**
 * Links the pieces of two words one to one, nearest first. With no link inside a word, these are the first two of the
 * filtering rules of List, Lopez and Bapteste (2016, section 3.2).
 */
export function linkPieces({ firstPiece }: Wordlist, [x, y]: WordPair, measure: Measure, edges: EdgeList): void {
  let open: { a: number; b: number; apart: number }[] = [];
  for (let a = firstPiece[x]; a < firstPiece[x + 1]; a++)
    for (let b = firstPiece[y]; b < firstPiece[y + 1]; b++) open.push({ a, b, apart: measure(a, b) });
  while (open.length > 0) {
    const { a, b, apart } = open.reduce((best, pair) => (pair.apart < best.apart ? pair : best));
    edges.add(a, b, 1 - apart);
    open = open.filter((pair) => pair.a !== a && pair.b !== b);
  }
}

export const distanceTask: Task<{ wordlist: Wordlist; measuring: Measuring }, Range, Edges> = {
  name: "wordlist-distances",
  stage: "classify",
  open({ wordlist, measuring }) {
    const languagePairs = pairLanguages(wordlist);
    const pairWords = pairWordsBy(wordlist, wordlist.groups);
    const measureFor = openMeasure(wordlist, measuring);
    return (range) => {
      const edges = new EdgeList();
      for (const languages of languagePairs.slice(...range)) {
        const pairs = pairWords(languages);
        if (pairs.length === 0) continue;
        const measure = measureFor(languages);
        for (const pair of pairs) linkPieces(wordlist, pair, measure, edges);
      }
      return edges.pack();
    };
  },
};

/** Ranges of `pairLanguages`, for a task that makes this many alignments for each word and for each language pair. */
export function languagePairUnits(wordlist: Wordlist, perWord: number, perPair: number): Range[] {
  const pairs = pairLanguages(wordlist);
  const cost = (pair: number) => perPair + perWord * wordlist.byLanguage[pairs[pair][0]].length;
  return cutIntoRanges(pairs.length, ALIGNMENTS_PER_UNIT, cost);
}

/** The network of pieces. An edge's score is 1 minus its distance. */
export async function measureDistances(wordlist: Wordlist, measuring: Measuring, execute: Execute): Promise<Edges> {
  const units = languagePairUnits(wordlist, 6, 2 * (measuring.learning?.runs ?? 0));
  return joinEdges(await execute(distanceTask, { wordlist, measuring }, units));
}
