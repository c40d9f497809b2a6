import { pool } from "../database/client";

export interface Judge {
  name: string;
  /** The sets that their edits touched, some of which may have been merged since. */
  setIds: string[];
}

/** Who made a layer's judgments up to a change, by name. An undone edit does not count, nor does a comment, or undoing an import. */
export async function readJudges(layerId: string, sequence: number): Promise<Judge[]> {
  const { rows } = await pool().query<Judge>(
    `WITH latest AS (
       SELECT DISTINCT ON ("origin") "origin", "summary"->>'effect' AS "effect" FROM "Change"
       WHERE "layerId" = $1 AND "sequence" <= $2 ORDER BY "origin", "sequence" DESC)
     SELECT u."name", to_json(array_remove(array_agg(DISTINCT s), NULL)) AS "setIds"
     FROM latest JOIN "Change" c ON c."layerId" = $1 AND c."sequence" = latest."origin"
       JOIN "User" u ON u."id" = c."authorId"
       LEFT JOIN unnest(c."setIds") s ON true
     WHERE latest."effect" <> 'undone' AND c."summary"#>>'{deeds,0,type}' IS DISTINCT FROM 'comment'
       AND coalesce(c."summary"#>>'{imported,act}', 'judgments') = 'judgments'
     GROUP BY u."id" ORDER BY u."name", u."id"`,
    [layerId, sequence],
  );
  return rows;
}
