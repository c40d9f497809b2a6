import { db } from "../database/client";
import { Prisma } from "../database/generated/client";
import { CURRENT_REVISIONS } from "./read-entries";

/** The entries, not retired, whose current revision `r` passes a test. Ties in the order go by ID. */
export async function findEntryIds(projectId: string, test: Prisma.Sql, order?: Prisma.Sql): Promise<number[]> {
  // As one text, since Prisma would walk through an array of that length several times.
  const [{ ids }] = await db().$queryRaw<{ ids: string | null }[]>`
    SELECT json_agg("id")::text AS "ids" FROM (
      SELECT e."id" FROM ${Prisma.raw(CURRENT_REVISIONS)}
      WHERE e."projectId" = ${projectId}::uuid AND NOT e."retired" AND (${test})
      ORDER BY ${order ? Prisma.sql`${order},` : Prisma.empty} e."id"
    ) AS found`;
  return JSON.parse(ids ?? "[]");
}
