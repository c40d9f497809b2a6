import { groupBy } from "./maps";

/** The indexes that have each key, in order of first appearance. Null is no key. */
export function groupByKey<Key>(keys: readonly (Key | null)[]): number[][] {
  return [...groupBy(keys.keys(), (index) => keys[index]).values()];
}

/** Gives each word the index of its group, or -1. */
export function membership(groups: number[][], wordCount: number): Int32Array {
  const groupOf = new Int32Array(wordCount).fill(-1);
  for (const [group, members] of groups.entries()) for (const word of members) groupOf[word] = group;
  return groupOf;
}
