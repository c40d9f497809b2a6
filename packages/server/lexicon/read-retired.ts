import type { Transaction } from "../database/client";

/** The IDs of the entries that a re-import has removed, or whose import is undone. */
export async function readRetired(tx: Transaction, projectId: string): Promise<Set<number>> {
  const [{ ids }] = await tx.$queryRaw<{ ids: number[] | null }[]>`
    SELECT json_agg("id") AS "ids" FROM "Entry" WHERE "projectId" = ${projectId}::uuid AND "retired"`;
  return new Set(ids);
}
