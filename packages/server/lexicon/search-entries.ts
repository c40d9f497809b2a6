import { z } from "zod";
import { type Actor, requireRole } from "../access/require-role";
import { pool } from "../database/client";
import { textField } from "../text-field";
import { CURRENT_REVISIONS } from "./read-entries";
import { searchKey } from "./search-key";

export const searchSchema = z.object({ text: textField(200) });

/** The IDs of the entries whose form or definition holds the text, whatever its case and accents. */
export async function searchEntries(actor: Actor, projectId: string, { text }: z.infer<typeof searchSchema>) {
  await requireRole(actor, projectId, "viewer");
  const { rows } = await pool().query<{ ids: number[] | null }>(
    `SELECT json_agg(e."id") AS "ids" FROM ${CURRENT_REVISIONS}
     WHERE e."projectId" = $1 AND NOT e."retired" AND (strpos(r."formKey", $2) > 0 OR strpos(r."glossKey", $2) > 0)`,
    [projectId, searchKey(text)],
  );
  return rows[0].ids ?? [];
}
