import { splitSenses } from "../meaning/senses";
import { soundsOnly } from "../sounds/features";
import type { Word } from "../word";

/**
 * What the words of a heuristic set share (section 4.3): the whole cleaned definition, and the first sound, long or
 * short. Null for a word that lacks either.
 */
export function heuristicKey({ segments, gloss }: Pick<Word, "segments" | "gloss">): string | null {
  const [first] = soundsOnly(segments);
  const senses = splitSenses(gloss);
  return first && senses.length
    ? `${first.replace("ː", "")}\t${senses.map((sense) => sense.join(" ")).join(";")}`
    : null;
}

/** The groups of two or more words that have one key. */
export function heuristicSets(keys: (string | null)[]): number[][] {
  const sets = new Map<string, number[]>();
  for (const [word, key] of keys.entries()) {
    if (key === null) continue;
    if (!sets.get(key)?.push(word)) sets.set(key, [word]);
  }
  return [...sets.values()].filter((set) => set.length > 1);
}

/** The number of pairs of words of different languages, or with `weigh` the sum of the products of their weights. */
export function countCrossPairs(words: Iterable<number>, languages: Uint32Array, weigh = (_word: number) => 1): number {
  const byLanguage = new Map<number, number>();
  let [total, pairs] = [0, 0];
  for (const word of words) {
    const [own, weight] = [byLanguage.get(languages[word]) ?? 0, weigh(word)];
    pairs += weight * (total - own);
    byLanguage.set(languages[word], own + weight);
    total += weight;
  }
  return pairs;
}

export function forEachCrossPair(set: number[], languages: Uint32Array, visit: (a: number, b: number) => void): void {
  for (let j = 1; j < set.length; j++)
    for (let i = 0; i < j; i++) if (languages[set[i]] !== languages[set[j]]) visit(set[i], set[j]);
}
