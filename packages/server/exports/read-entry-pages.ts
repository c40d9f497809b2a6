import type { SourceEntry } from "@etymon/formats/entry";
import { rawTransaction } from "../database/raw-transaction";
import { CURRENT_REVISIONS } from "../lexicon/read-entries";

/** A list, since names would be most of what is sent and parsed. */
export type EntryRow = [
  id: number,
  dictionaryId: number,
  sourceKey: string | null,
  form: string,
  variants: string[] | null,
  homonym: number | null,
  parent: string | null,
  segments: string[],
  senses: string[],
  partOfSpeech: string | null,
  loan: boolean,
  fields: SourceEntry["fields"] | null,
];

/** PostgreSQL joins and sorts so many in memory. A whole project at once would go through its temporary files. */
const IDS_IN_A_PAGE = 4000;

const PAGE = `SELECT json_agg(json_build_array(
    e."id", e."dictionaryId", e."sourceKey", r."form", nullif(r."variants", '{}'), r."homonym", r."parent", r."segments",
    r."senses", r."partOfSpeech", r."loan", nullif(r."fields", '{}')
  ) ORDER BY e."id")::text AS "page"
  FROM ${CURRENT_REVISIONS}
  WHERE e."projectId" = $1 AND NOT e."retired" AND e."id" BETWEEN $2 AND $3 AND r."entryId" BETWEEN $2 AND $3`;

/** Hands over a project's entries in order, as they stood at one moment, without ever holding all their rows. */
export async function readEntryPages(projectId: string, take: (page: EntryRow[]) => void): Promise<void> {
  await rawTransaction(async (client) => {
    const pageFrom = (first: number) =>
      client.query<{ page: string | null }>(PAGE, [projectId, first, first + IDS_IN_A_PAGE - 1]);
    const { rows } = await client.query(`SELECT "lastEntryId" FROM "Project" WHERE "id" = $1`, [projectId]);
    let page = await pageFrom(1);
    for (let first = 1; first <= rows[0].lastEntryId; first += IDS_IN_A_PAGE) {
      const takePage = async () => take(JSON.parse(page.rows[0].page ?? "[]"));
      // The database makes the next page meanwhile.
      [page] = await Promise.all([pageFrom(first + IDS_IN_A_PAGE), takePage()]);
    }
  }, "ISOLATION LEVEL REPEATABLE READ READ ONLY");
}
