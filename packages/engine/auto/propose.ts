import { mean } from "../basics/arithmetic";
import { membership } from "../basics/group-by-key";
import { increase } from "../basics/maps";
import type { Edges } from "../clustering/average-linkage";
import type { ProposedSet } from "../pipeline/detection";

/** Per word of the request. */
export interface WordFacts {
  languages: Uint32Array;

  /** The group that people have put it in, or -1. */
  decided: Int32Array;
  /** A value of LOAN. */
  loans: Uint8Array;
}

/** Words borrowed from one source look like perfect cognates, so a set of nothing but loans keeps this much confidence. */
const LOAN_CONFIDENCE = 0.25;
export const LOAN_NAMES = [null, "marked", "suspected"] as const;

/** A set with its confidence, given each member's support and whether it is a loan. */
export function withConfidence(
  members: number[],
  { support, loans }: { support: number[]; loans: (typeof LOAN_NAMES)[number][] },
  decided: WordFacts["decided"],
): ProposedSet {
  // What people have decided is not in question, and must not make an addition to it look sure.
  const offered = support.filter((_, k) => decided[members[k]] < 0);
  // One loan casts doubt on the words that are like it.
  const borrowed = loans.filter(Boolean).length / members.length;
  const confidence = mean(offered.length > 0 ? offered : support) * LOAN_CONFIDENCE ** Math.sqrt(borrowed);
  return { members, confidence, evidence: borrowed > 0 ? { support, loans } : { support } };
}

/** For each member, how many have its key, itself included. */
function countAlike(members: number[], keyOf: (word: number) => number): number[] {
  const counts = new Map<number, number>();
  for (const word of members) increase(counts, keyOf(word));
  return members.map((word) => counts.get(keyOf(word)) as number);
}

/** Weighs the evidence for each set. Pairs that people put together are certain; those never scored count as 0. */
export function propose(sets: number[][], { first, second, score }: Edges, facts: WordFacts): ProposedSet[] {
  const { languages, decided, loans } = facts;
  const setOf = membership(sets, languages.length);
  const together = (a: number, b: number) => decided[a] >= 0 && decided[a] === decided[b];
  const sums = new Float64Array(setOf.length);
  score.forEach((chance, e) => {
    const [a, b] = [first[e], second[e]];
    if (setOf[a] < 0 || setOf[a] !== setOf[b] || together(a, b)) return;
    sums[a] += chance;
    sums[b] += chance;
  });

  const groupOf = (word: number) => (decided[word] >= 0 ? decided[word] : -1 - word);
  const keys = [
    (word: number) => languages[word],
    groupOf,
    (word: number) => groupOf(word) * 2 ** 24 + languages[word],
  ];
  const weigh = (members: number[]): ProposedSet => {
    const [inLanguage, inGroup, inBoth] = keys.map((keyOf) => countAlike(members, keyOf));
    const support = members.map((word, k) => {
      const certain = inGroup[k] - 1;
      const scored = members.length - inLanguage[k] - inGroup[k] + inBoth[k];
      return (sums[word] + certain) / (scored + certain);
    });
    return withConfidence(members, { support, loans: members.map((word) => LOAN_NAMES[loans[word]]) }, decided);
  };
  return sets.map(weigh).sort((x, y) => y.confidence - x.confidence || x.members[0] - y.members[0]);
}
