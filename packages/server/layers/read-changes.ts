import type { Command } from "@etymon/judgments/command";
import type { Diff } from "@etymon/judgments/diff";
import type { Change } from "@etymon/judgments/history";
import type { Transaction } from "../database/client";
import type { Prisma } from "../database/generated/client";
import { fromJson } from "../database/json";

/** Changes of one layer's log, oldest first; with `last`, only that many of the newest. */
export async function readChanges(
  tx: Transaction,
  where: Prisma.ChangeWhereInput & { layerId: string },
  last?: number,
): Promise<Change[]> {
  const rows = await tx.change.findMany({
    where,
    orderBy: { sequence: "desc" },
    take: last,
    include: { author: { select: { id: true, name: true } } },
  });
  return rows.reverse().map(({ sequence, commandId, command, diff, author, createdAt }) => ({
    sequence,
    commandId,
    command: fromJson<Command>(command),
    diff: fromJson<Diff>(diff),
    author,
    createdAt: createdAt.toISOString(),
  }));
}
