import { z } from "zod";
import type { Actor } from "../access/require-role";
import { pool } from "../database/client";
import type { Difference } from "./plan";
import { type ReimportAddress, requireReimport } from "./require-reimport";
import type { SourceState } from "./source-state";

/** Each difference `d` of re-import $1, with the one `chosen` as its answer, and the `taker` that has it as answer. */
export const ANSWERED_DIFFERENCES = `"Difference" d
  LEFT JOIN "Difference" chosen ON (chosen."reimportId", chosen."number") = ($1, d."answer")
  LEFT JOIN "Difference" taker ON (taker."reimportId", taker."answer") = ($1, d."number")
  WHERE d."reimportId" = $1`;

const AFTER = `coalesce(d."after", chosen."after")`;

/** The source has changed a corrected field, and not to what the correction says. */
const disputes = (field: string) =>
  `(d."correction"->'${field}' <> 'null' AND ${AFTER}->'${field}' NOT IN (d."before"->'${field}', d."correction"->'${field}'))`;

/** What is on each list, with the answers so far taken in. */
export const LISTS = {
  questions: `d."candidates" IS NOT NULL`,
  changed: `d."kind" = 'changed' OR d."kind" = 'removed' AND d."answer" > 0`,
  added: `d."kind" IN ('added', 'returned') AND taker."number" IS NULL OR d."kind" = 'absent' AND d."answer" > 0`,
  removed: `d."kind" = 'removed' AND coalesce(d."answer", 0) = 0`,
  disputed: `${disputes("form")} OR ${disputes("senses")}`,
};

export type List = keyof typeof LISTS;

export const pageSchema = z.object({
  list: z.enum(Object.keys(LISTS) as List[]),
  skip: z.coerce.number().pipe(z.int32().nonnegative()),
  take: z.coerce.number().pipe(z.int32().min(1).max(200)),
});

export interface ListedDifference extends Omit<Difference, "candidates"> {
  dictionaryId: number;
  /** A question's, each with the form of the other entry for which it has been chosen, if it has. */
  candidates: { number: number; text: SourceState; takenBy: string | null }[] | null;
}

/** One page of a list. Entries with judgments come first, since most depends on them. */
export async function listDifferences(
  actor: Actor,
  address: ReimportAddress,
  { list, skip, take }: z.infer<typeof pageSchema>,
) {
  const { id } = await requireReimport(actor, address);
  const { rows } = await pool().query<ListedDifference>(
    `SELECT "number", "kind", "dictionaryId", "entryId", "before", "text" AS "after", "correction", "judged",
       "suggestion", "answer", (
       SELECT json_agg(json_build_object('number', c."number", 'text', c."after", 'takenBy', o."before"->>'form') ORDER BY "rank")
       FROM jsonb_array_elements(page."candidates") WITH ORDINALITY offered("number", "rank")
       JOIN "Difference" c ON (c."reimportId", c."number") = ($1, offered."number"::int)
       LEFT JOIN "Difference" o ON (o."reimportId", o."answer") = ($1, c."number") AND o."number" <> page."number"
     ) AS "candidates"
     FROM (
       SELECT d.*, ${AFTER} AS "text" FROM ${ANSWERED_DIFFERENCES} AND (${LISTS[list]})
       ORDER BY d."judged" DESC, d."suggestion" IS NULL DESC, d."number" OFFSET $2 LIMIT $3
     ) page ORDER BY "judged" DESC, "suggestion" IS NULL DESC, "number"`,
    [id, skip, take],
  );
  return rows;
}
