import type { Wording } from "@etymon/engine/wording";
import type { Actor } from "../access/require-role";
import { db, pool } from "../database/client";
import { fromJson } from "../database/json";
import { ANSWERED_DIFFERENCES, LISTS } from "./list-differences";
import { canUndo, isStale, outlineOf, type Targets } from "./outline";
import { type ReimportAddress, requireReimport } from "./require-reimport";

const TALLIES = {
  ...LISTS,
  /** Of the questions. */
  open: `d."candidates" IS NOT NULL AND d."answer" IS NULL`,
  suggested: `d."suggestion" IS NOT NULL AND d."answer" IS NULL`,
  rekeyed: `d."kind" = 'rekeyed'`,
};

export type Tally = Record<keyof typeof TALLIES, number>;
export type ReimportView = Awaited<ReturnType<typeof getReimport>>;

async function countDifferences(id: string) {
  const counts = Object.entries(TALLIES).map(([name, test]) => `count(*) FILTER (WHERE ${test})::int AS "${name}"`);
  const { rows } = await pool().query<Tally & { dictionaryId: number }>(
    `SELECT d."dictionaryId", ${counts.join()} FROM ${ANSWERED_DIFFERENCES} GROUP BY 1`,
    [id],
  );
  return rows;
}

/** How far a re-import has come, and how many differences of each kind it has in each dictionary that has any. */
export async function getReimport(actor: Actor, address: ReimportAddress) {
  const reimport = await requireReimport(actor, address);
  const { id, fileName, step, status, error, appliedAt, undoneAt } = reimport;
  const outline = outlineOf(reimport);
  const isWorking = status === "queued" || status === "running";
  return {
    id,
    fileName,
    step,
    isWorking,
    error: fromJson<Wording | null>(error),
    targets: fromJson<Targets>(reimport.targets),
    outline,
    tallies: outline ? await countDifferences(id) : [],
    isApplied: appliedAt !== null,
    isUndone: undoneAt !== null,
    isStale: outline !== null && !appliedAt && !isWorking && (await isStale(db(), reimport)),
    canUndo: await canUndo(db(), reimport),
  };
}
