import { mean } from "../basics/arithmetic";
import { membership } from "../basics/group-by-key";
import { increase } from "../basics/maps";
import type { Edges } from "../clustering/average-linkage";
import type { ProposedSet } from "../pipeline/detection";
import { LOAN } from "./lexicon";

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
const LOAN_NAMES = [null, "marked", "suspected"] as const;

/** A set's confidence, from its members' support and their share of loans. One loan casts doubt on the words that are like it. */
export const confidenceOf = (support: number[], shareBorrowed: number) =>
  mean(support) * LOAN_CONFIDENCE ** Math.sqrt(shareBorrowed);

/** A set as it is proposed, given its members' support. */
export function withSupport(members: number[], support: number[], { decided, loans }: WordFacts): ProposedSet {
  const borrowed = members.filter((word) => loans[word] !== LOAN.none).length;
  // What people have decided is not in question, and must not make an addition to it look sure.
  const offered = support.filter((_, k) => decided[members[k]] < 0);
  const confidence = confidenceOf(offered.length > 0 ? offered : support, borrowed / members.length);
  if (borrowed === 0) return { members, confidence, evidence: { support } };
  return { members, confidence, evidence: { support, loans: members.map((word) => LOAN_NAMES[loans[word]]) } };
}

/** For each member, how many have its key, itself included. */
function countAlike(members: number[], keyOf: (word: number) => number): number[] {
  const counts = new Map<number, number>();
  for (const word of members) increase(counts, keyOf(word));
  return members.map((word) => counts.get(keyOf(word)) as number);
}

/** Weighs the evidence for each set. Pairs that people put together are certain; those never scored count as 0. */
export function propose(sets: number[][], { first, second, score }: Edges, facts: WordFacts): ProposedSet[] {
  const { languages, decided } = facts;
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
    return withSupport(members, support, facts);
  };
  return sets.map(weigh).sort((x, y) => y.confidence - x.confidence || x.members[0] - y.members[0]);
}
