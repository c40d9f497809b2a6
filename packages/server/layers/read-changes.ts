import type { Command } from "@etymon/judgments/command";
import type { Diff } from "@etymon/judgments/diff";
import type { Change, Outline } from "@etymon/judgments/log/history";
import type { Transaction } from "../database/client";
import type { Prisma } from "../database/generated/client";
import { fromJson } from "../database/json";

type Where = Prisma.ChangeWhereInput & { layerId: string };

/** Changes of one layer's log, oldest first; with `last`, only that many of the newest. */
export async function readOutlines(tx: Transaction, where: Where, last?: number): Promise<Outline[]> {
  const rows = await tx.change.findMany({
    where,
    orderBy: { sequence: "desc" },
    take: last,
    select: {
      sequence: true,
      commandId: true,
      command: true,
      createdAt: true,
      author: { select: { id: true, name: true } },
    },
  });
  return rows
    .reverse()
    .map((row) => ({ ...row, command: fromJson<Command>(row.command), createdAt: row.createdAt.toISOString() }));
}

/** The diffs of these changes, by number, leaving out those that concern more than `maxEntries` entries. */
export async function readDiffs(tx: Transaction, layerId: string, outlines: Outline[], maxEntries = 2 ** 31 - 1) {
  if (!outlines.length) return new Map<number, Diff>();
  // As text, a large diff is parsed once; Prisma would also walk and copy it.
  const rows = await tx.$queryRaw<{ sequence: number; diff: string }[]>`
    SELECT "sequence", "diff"::text FROM "Change"
    WHERE "layerId" = ${layerId}::uuid AND "sequence" = ANY(${outlines.map(({ sequence }) => sequence)})
      AND cardinality("entryIds") <= ${maxEntries}`;
  return new Map<number, Diff>(rows.map(({ sequence, diff }) => [sequence, JSON.parse(diff)]));
}

/** As `readOutlines`, with every diff. */
export async function readChanges(tx: Transaction, where: Where, last?: number): Promise<Change[]> {
  const outlines = await readOutlines(tx, where, last);
  const diffs = await readDiffs(tx, where.layerId, outlines);
  return outlines.map((outline) => ({ ...outline, diff: diffs.get(outline.sequence) as Diff }));
}
