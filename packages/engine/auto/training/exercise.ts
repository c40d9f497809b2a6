import { groupByKey } from "../../basics/group-by-key";
import { type Draw, shuffle } from "../../basics/random";
import type { GoldDictionary } from "../../pipeline/train";
import { soundsOnly } from "../../sounds/features";
import type { Word } from "../../word";

/** Dictionaries to practise on, as their cognate sets. A word without cognates is a set of one. */
export interface Exercise {
  sets: Word[][];
  onePerLanguage: boolean;
}

export const happens = (chance: number, draw: Draw) => draw(1000) < chance * 1000;
export const pick = <T>(items: T[], draw: Draw) => items[draw(items.length)];

/** The judged sets of a gold dictionary, in its largest languages. */
export function goldSets({ words, cognateSets }: GoldDictionary, mostLanguages: number): Word[][] {
  const largest = groupByKey(words.map((word) => word.language)).sort((a, b) => b.length - a.length);
  const kept = new Set(largest.slice(0, mostLanguages).flat());
  const keys = cognateSets.map((set, w) => (kept.has(w) && soundsOnly(words[w].segments).length > 0 ? set : null));
  return groupByKey(keys).map((members) => members.map((w) => words[w]));
}

export const languagesOf = (sets: Word[][]) => [...new Set(sets.flat().map((word) => word.language))];

export const byLanguage = (set: Word[]) =>
  groupByKey(set.map((word) => word.language)).map((members) => members.map((w) => set[w]));

export const onePerLanguage = (set: Word[], draw: Draw) => byLanguage(set).map((words) => pick(words, draw));

export function inSomeLanguages(sets: Word[][], count: number, draw: Draw): Word[][] {
  const kept = shuffle(languagesOf(sets), draw).slice(0, count);
  return sets.map((set) => set.filter((word) => kept.includes(word.language))).filter((set) => set.length > 0);
}

/** In an etymological dictionary nearly every word has a cognate. This leaves a share of the sets in one language. */
export const thin = (sets: Word[][], share: number, draw: Draw) =>
  sets.map((set) => (happens(share, draw) ? pick(byLanguage(set), draw) : set));

/** Some dictionaries give no definitions, or give them in another language than the rest. This drops most languages'. */
export function withoutDefinitions(sets: Word[][], draw: Draw): Word[][] {
  const defined = shuffle(languagesOf(sets), draw).slice(0, draw(3));
  return sets.map((set) => set.map((word) => (defined.includes(word.language) ? word : { ...word, gloss: "" })));
}

/** Random sets, until they hold this many words. */
export function atMost(sets: Word[][], words: number, draw: Draw): Word[][] {
  let count = 0;
  return shuffle(sets.slice(), draw).filter((set) => {
    count += set.length;
    return count <= words;
  });
}

/** Per language, the share of words replaced. The highest makes it as good as unrelated. */
const REPLACED = [0.1, 0.2, 0.3, 0.4, 0.6, 0.97];

/**
 * In an etymological dictionary, words of one meaning are nearly always cognate; in whole dictionaries they often are
 * not. This gives some words a new form, made of halves of two others, and keeps their definitions.
 */
export function replaceWords(sets: Word[][], draw: Draw): Word[][] {
  const stocks = new Map(
    byLanguage(sets.flat()).map((words) => [words[0].language, { words, share: pick(REPLACED, draw) }]),
  );
  return sets.flatMap((set) => {
    const kept: Word[] = [];
    const replaced: Word[][] = [];
    for (const own of byLanguage(set)) {
      const { words, share } = stocks.get(own[0].language) as { words: Word[]; share: number };
      if (own.length === set.length || !happens(share, draw)) {
        kept.push(...own);
        continue;
      }
      const [head, tail] = [0, 1].map(() => soundsOnly(pick(words, draw).segments));
      // Cutting both after an even number of sounds mostly keeps consonants and vowels alternating.
      const half = (sounds: string[]) => 2 * Math.ceil((sounds.length - 1) / 4);
      const segments = [...head.slice(0, Math.max(2, half(head))), ...tail.slice(half(tail))];
      replaced.push([{ ...pick(own, draw), form: segments.join(""), segments }]);
    }
    return kept.length > 0 ? [kept, ...replaced] : replaced;
  });
}
