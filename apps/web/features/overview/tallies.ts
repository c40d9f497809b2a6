import { increase } from "@etymon/engine/basics/maps";
import { entryOf, type Member } from "@etymon/judgments/member";

type Groups = { members: Member[] }[];

/** How many entries each language has in these groups, by its ID. `counted` marks them, and those it has are skipped. */
export function countWords(groups: Groups, languageOf: Int32Array, counted: Uint8Array): Map<number, number> {
  const words = new Map<number, number>();
  for (const { members } of groups) {
    for (const entry of members.map(entryOf)) {
      if (!counted[entry]) increase(words, languageOf[entry]);
      counted[entry] = 1;
    }
  }
  return words;
}

/** For each two of these languages, how many groups have a word of both; on the diagonal, of the one. */
export function countShared(groups: Groups, languageOf: Int32Array, languageIds: number[]): number[][] {
  const placeOf = new Map(languageIds.map((id, place) => [id, place]));
  const shared = languageIds.map(() => languageIds.map(() => 0));
  for (const { members } of groups) {
    const places = new Set(members.flatMap((member) => placeOf.get(languageOf[entryOf(member)]) ?? []));
    for (const a of places) for (const b of places) shared[a][b]++;
  }
  return shared;
}
