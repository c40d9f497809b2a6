import type { Transaction } from "./client";
import { Prisma } from "./generated/client";

const BATCH = 10_000;
const MANY = 500;

/** A connection keeps its plans for checking foreign keys, and one made while a table was small scans it for every row. */
export async function replanFor(tx: Transaction, rows: number): Promise<void> {
  if (rows > MANY) await tx.$executeRaw`DISCARD PLANS`;
}

/**
 * Inserts many rows, over ten times faster than `createMany`. All rows have the same columns.
 * With `replacingOn`, a row whose key columns are already there overwrites the stored one.
 */
export async function insertRows(
  tx: Transaction,
  model: Prisma.ModelName,
  rows: object[],
  { replacingOn }: { replacingOn?: string[] } = {},
): Promise<void> {
  if (!rows.length) return;
  // Only names from our own code are spliced in; every value travels in the JSON parameter.
  const quote = (name: string) => `"${name}"`;
  const columns = Object.keys(rows[0]).map(quote);
  const [table, list] = [Prisma.raw(quote(model)), Prisma.raw(columns.join())];
  const update = columns.map((column) => `${column} = EXCLUDED.${column}`).join();
  const onConflict = Prisma.raw(replacingOn ? `ON CONFLICT (${replacingOn.map(quote)}) DO UPDATE SET ${update}` : "");
  await replanFor(tx, rows.length);
  for (let start = 0; start < rows.length; start += BATCH) {
    const json = JSON.stringify(rows.slice(start, start + BATCH));
    await tx.$executeRaw`
      INSERT INTO ${table} (${list})
      SELECT ${list} FROM json_populate_recordset(NULL::${table}, ${json}::json) ${onConflict}`;
  }
}
