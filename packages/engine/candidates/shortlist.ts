import { Aligner } from "../alignment/aligner";
import type { Edges } from "../clustering/average-linkage";
import type { Correspondences } from "../correspondences/correspondences";
import { MeaningComparer } from "../meaning/compare-meanings";
import type { Meanings } from "../meaning/meanings";
import { EdgeList } from "../pipeline/edges";
import { CandidateIndex } from "./candidate-index";

export interface ShortlistOptions {
  /** How many of the index's candidates for a word are aligned, and how many of those are kept. */
  aligned: number;
  kept: number;
  /** Whole words, or their best matching parts. */
  mode: "global" | "local";
}

/** Rough log-odds that two words are cognate, but for a constant: from their sounds' log-odds and their meanings' likeness. */
export const roughOdds = (odds: number, meanOdds: number, likeness: number) => 0.5 * odds + 2 * meanOdds + 9 * likeness;

/** Pairs below this are not worth describing. */
const LEAST_ODDS = 0;

/**
 * For some words of a pair's first language, ascending, their best candidates in the second, scored by the likeness of
 * their meanings. A word of the second language also keeps its own best, however many better ones that has.
 */
export function shortlist(
  correspondences: Correspondences,
  meanings: Meanings,
  words: number[],
  options: ShortlistOptions,
): Edges {
  const { forms, languages } = correspondences;
  const { offsets } = forms.slots;
  const index = new CandidateIndex(correspondences, meanings.terms);
  const aligner = new Aligner(forms.slots, correspondences.aligner.scorer, options.mode);
  const comparer = new MeaningComparer(meanings);

  const { aligned, kept } = options;
  const candidates = new Uint32Array(words.length * aligned);
  const odds = new Float32Array(candidates.length).fill(-Infinity);
  const likeness = new Float32Array(candidates.length);
  const start = forms.starts[languages[1]];
  const bestOfSecond = new Int32Array(forms.starts[languages[1] + 1] - start).fill(-1);
  words.forEach((a, w) => {
    comparer.focus(a);
    const end = w * aligned + index.search(a, candidates.subarray(w * aligned, (w + 1) * aligned));
    for (let at = w * aligned; at < end; at++) {
      const b = candidates[at];
      const sounds = aligner.score(a, b);
      const length = (offsets[a + 1] - offsets[a] + offsets[b + 1] - offsets[b]) / 2;
      likeness[at] = comparer.likeness(b, (LEAST_ODDS - roughOdds(sounds, sounds / length, 0)) / roughOdds(0, 0, 1));
      odds[at] = roughOdds(sounds, sounds / length, likeness[at]);
      if (bestOfSecond[b - start] < 0 || odds[at] > odds[bestOfSecond[b - start]]) bestOfSecond[b - start] = at;
    }
  });

  const pairs = new EdgeList();
  const sorted = new Float32Array(aligned);
  words.forEach((a, w) => {
    sorted.set(odds.subarray(w * aligned, (w + 1) * aligned));
    const least = sorted.sort()[aligned - kept];
    for (let at = w * aligned, room = kept; at < (w + 1) * aligned; at++) {
      if (odds[at] < LEAST_ODDS) continue;
      const among = odds[at] > least || (odds[at] === least && room > 0);
      if (among) room--;
      if (among || bestOfSecond[candidates[at] - start] === at) pairs.add(a, candidates[at], likeness[at]);
    }
  });
  return pairs.pack();
}
