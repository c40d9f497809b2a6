import { type Actor, requireRole } from "../access/require-role";
import { pool } from "../database/client";
import { CURRENT_REVISIONS } from "../lexicon/read-entries";
import { requireDictionary } from "./require-dictionary";

/** An entry's ID, its form, and the source's own segments with spaces between them. */
export type ListedForm = [id: number, form: string, ownSegments: string];

/**
 * A dictionary's forms, as the JSON text of a ListedForm[], which the web server need not parse. They come shuffled,
 * always alike, so that the first examples of anything are from all over the alphabet.
 */
export async function listForms(actor: Actor, projectId: string, dictionaryId: number): Promise<string> {
  await requireRole(actor, projectId, "viewer");
  await requireDictionary(projectId, dictionaryId);
  const { rows } = await pool().query<{ forms: string | null }>(
    `SELECT json_agg(json_build_array(e."id", r."form", array_to_string(r."ownSegments", ' '))
                     ORDER BY hashint4(e."id"))::text AS "forms"
     FROM ${CURRENT_REVISIONS} WHERE e."projectId" = $1 AND e."dictionaryId" = $2 AND NOT e."retired"`,
    [projectId, dictionaryId],
  );
  return rows[0].forms ?? "[]";
}
