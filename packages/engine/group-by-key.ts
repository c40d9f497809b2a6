/** The indexes that have each key, in order of first appearance. Null is no key. */
export function groupByKey<Key>(keys: readonly (Key | null)[]): number[][] {
  const groups = new Map<Key, number[]>();
  for (const [index, key] of keys.entries()) {
    if (key !== null && !groups.get(key)?.push(index)) groups.set(key, [index]);
  }
  return [...groups.values()];
}
