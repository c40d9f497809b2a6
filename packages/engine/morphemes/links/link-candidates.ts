import { groupByKey } from "../../basics/group-by-key";
import type { Morphs } from "./morphs";

/** The sets that have one form are compared in batches of this many, since an affix may be in thousands. */
const BATCH = 24;

/** Pairs of sets. */
export interface LinkCandidates {
  first: Uint32Array;
  second: Uint32Array;
}

/** Finds the sets that have a member with the same sounds, tones aside. `complete` says that no batch parted two. */
export function linkCandidates(sets: number[][], { sounds, languages, places }: Morphs) {
  const holders = sets.flatMap((members, set) =>
    Array.from(new Map(members.map((morph) => [sounds[morph], morph])).values(), (morph) => ({ set, morph })),
  );
  const [first, second]: number[][] = [[], []];
  const seen = new Set<number>();
  let complete = true;
  for (const group of groupByKey(holders.map(({ morph }) => sounds[morph]))) {
    complete &&= group.length <= BATCH;
    const alike = group
      .map((k) => holders[k])
      .sort(({ morph: a }, { morph: b }) => places[a] - places[b] || languages[a] - languages[b]);
    for (const [k, a] of alike.entries())
      for (const b of alike.slice(k - (k % BATCH), k)) {
        const key = Math.min(a.set, b.set) * sets.length + Math.max(a.set, b.set);
        if (seen.has(key)) continue;
        seen.add(key);
        first.push(a.set);
        second.push(b.set);
      }
  }
  const pairs: LinkCandidates = { first: Uint32Array.from(first), second: Uint32Array.from(second) };
  return { pairs, complete };
}
