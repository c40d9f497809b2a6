import { type Actor, requireRoleEvenIfBlind } from "../access/require-role";
import { pool } from "../database/client";
import { perEdition } from "../projects/per-edition";
import { THEIR_DICTIONARIES } from "./read-entries";

/** Consecutive entries of one language: the first ID, the last ID and the language's ID. */
export type EntryRange = [first: number, last: number, languageId: number];

const readRanges = perEdition(async (projectId) => {
  const { rows } = await pool().query<{ entries: number[]; languageId: number }>(
    `SELECT d."languageId", json_agg(e."id") AS "entries" FROM "Entry" e ${THEIR_DICTIONARIES}
     WHERE e."projectId" = $1 AND NOT e."retired" GROUP BY d."languageId"`,
    [projectId],
  );
  const ranges: EntryRange[] = [];
  for (const { entries, languageId } of rows) {
    for (const id of Int32Array.from(entries).sort()) {
      const last = ranges.at(-1);
      if (last?.[1] === id - 1 && last[2] === languageId) last[1] = id;
      else ranges.push([id, id, languageId]);
    }
  }
  return ranges;
});

/** The language of every entry that is not retired, compactly enough for the browser to filter and count by it. */
export async function listEntryLanguages(actor: Actor, projectId: string): Promise<EntryRange[]> {
  await requireRoleEvenIfBlind(actor, projectId, "viewer");
  return readRanges(projectId);
}
