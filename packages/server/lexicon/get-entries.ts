import { z } from "zod";
import { type Actor, requireRole } from "../access/require-role";
import { pool } from "../database/client";
import { ENTRIES_IN_LANGUAGES, ENTRY_COLUMNS, type Entry } from "./read-entries";

export const entryIdsSchema = z.object({ ids: z.array(z.int32()).max(5000) });

/** An entry as the screens show it. With its source and preset, the browser can lay any correction over it by itself. */
export interface EntryView extends Entry {
  /** What the source has, if the entry is corrected. */
  source: Pick<Entry, "form" | "senses" | "segments"> | null;
  /** Its dictionary's orthography preset. */
  preset: string | null;
  dictionaryId: number;
  /** The source's other columns. */
  fields: Record<string, string>;
}

export async function getEntries(actor: Actor, projectId: string, ids: number[]): Promise<EntryView[]> {
  await requireRole(actor, projectId, "viewer");
  const { rows } = await pool().query<EntryView>(
    `SELECT ${ENTRY_COLUMNS}, d."profile" AS "preset", e."dictionaryId", r."fields",
       CASE WHEN r."corrected" THEN (
         SELECT json_build_object('form', s."form", 'senses', s."senses", 'segments', s."segments") FROM "Revision" s
         WHERE (s."projectId", s."entryId") = (e."projectId", e."id") AND NOT s."corrected"
         ORDER BY s."number" DESC LIMIT 1
       ) END AS "source"
     FROM ${ENTRIES_IN_LANGUAGES} WHERE e."projectId" = $1 AND e."id" = ANY($2) ORDER BY e."id"`,
    [projectId, ids],
  );
  return rows;
}
