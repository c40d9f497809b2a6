import { Components } from "../clustering/components";
import { groupByKey, membership } from "../group-by-key";
import { BOUNDARY } from "../sounds/chart";
import { soundKind } from "../sounds/features";
import type { Word } from "../word";

/**
 * Writes a boundary wherever a morpheme ends: at the edges of a stem and, if no word has a boundary of its own, after
 * each tone. That is right only for languages in which a syllable is a morpheme, so `atTones` tells of it.
 */
export function markMorphemes(words: Word[]): { words: Word[]; atTones: boolean } {
  const unmarked = !words.some(({ segments }) => segments.includes(BOUNDARY));
  let atTones = false;
  const mark = ({ stem, ...word }: Word): Word => ({
    ...word,
    segments: word.segments.flatMap((segment, at, all) => {
      if (at === 0 || segment === BOUNDARY || all[at - 1] === BOUNDARY) return segment;
      const afterTone = unmarked && soundKind(all[at - 1]) === "tone";
      atTones ||= afterTone;
      return afterTone || stem?.includes(at) ? [BOUNDARY, segment] : segment;
    }),
  });
  const marked = words.map(mark);
  return { words: marked, atTones };
}

/** Strict coding: the groups of words whose morphemes are all cognate, in the same order. */
export const strictSets = (morphemeSets: number[][]) =>
  groupByKey(morphemeSets.map((sets) => sets.join(" ") || null)).filter((words) => words.length > 1);

/** Loose coding: a number for each word, which it shares with all words that a chain of cognate morphemes reaches. */
export function looseCoding(morphemeSets: number[][]): Int32Array {
  const chains = new Components(morphemeSets.length);
  const holders = new Map<number, number>();
  for (const [word, sets] of morphemeSets.entries())
    for (const set of sets) {
      chains.join(word, holders.get(set) ?? word);
      holders.set(set, word);
    }
  return membership(groupByKey(morphemeSets.map((_, word) => chains.root(word))), morphemeSets.length);
}
