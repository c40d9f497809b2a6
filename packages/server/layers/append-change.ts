import { type Diff, type RowChange, setsIn } from "@etymon/judgments/diff";
import type { Judgments } from "@etymon/judgments/judgments";
import type { Edit } from "@etymon/judgments/log/history";
import type { Transaction } from "../database/client";
import { Prisma } from "../database/generated/client";
import { insertion } from "../database/insert-rows";
import { fileChange } from "../history/file-change";
import { currentLayer } from "./layer-cache";
import { writeDiff } from "./layer-store";

/** A layer whose row the transaction has locked, as it stands. */
export interface LockedLayer {
  id: string;
  projectId: string;
  sequence: number;
  judgments: Judgments;
}

/** Holds back edits until the transaction ends. Whoever locks the project too takes this lock first. */
export async function lockSharedLayer(tx: Transaction, projectId: string): Promise<LockedLayer> {
  const [{ id, sequence }] = await tx.$queryRaw<{ id: string; sequence: number }[]>`
    SELECT "id", "sequence" FROM "Layer" WHERE "projectId" = ${projectId}::uuid AND "shared" FOR UPDATE`;
  return { id, projectId, sequence, judgments: (await currentLayer(id)).judgments };
}

/** For a change to entries, which every layer's judgments must follow. The shared layer comes first. */
export async function lockAllLayers(tx: Transaction, projectId: string): Promise<LockedLayer[]> {
  const rows = await tx.$queryRaw<{ id: string; sequence: number }[]>`
    SELECT "id", "sequence" FROM "Layer" WHERE "projectId" = ${projectId}::uuid ORDER BY "shared" DESC, "id" FOR UPDATE`;
  const layers: LockedLayer[] = [];
  for (const { id, sequence } of rows)
    layers.push({ id, projectId, sequence, judgments: (await currentLayer(id)).judgments });
  return layers;
}

/**
 * Writes what needs no lock, since no other edit can see it: the verdicts and sets that a diff adds, those sets' members,
 * and the diff as the log will hold it, parsed and compressed. Gives the rows that are left for `appendChange`.
 */
export async function writeAhead(tx: Transaction, layer: { id: string; projectId: string }, diff: Diff): Promise<Diff> {
  const isAdded = ({ table, before }: RowChange) => !before && (table === "sets" || table === "verdicts");
  const added = new Set(diff.filter(isAdded).map(({ id }) => id));
  const isNew = (row: RowChange) =>
    isAdded(row) || (row.table === "memberships" && setsIn(row).every((id) => added.has(id)));
  await writeDiff(tx, layer, diff.filter(isNew));
  await tx.$executeRaw`CREATE TEMP TABLE "DiffAhead" ON COMMIT DROP AS SELECT ${JSON.stringify(diff)}::json`;
  return diff.filter((row) => !isNew(row));
}

/** Writes an edit's rows, or those that `writeAhead` has left `unwritten`, and its place in the log. */
export async function appendChange(
  tx: Transaction,
  layer: LockedLayer,
  { commandId, authorId, command, diff }: Edit & { authorId: string },
  unwritten?: Diff,
) {
  const [layerId, sequence] = [layer.id, layer.sequence + 1];
  const filing = await fileChange(tx, { layerId, sequence, command, diff }, layer.judgments);
  await writeDiff(tx, layer, unwritten ?? diff, [
    insertion("Change", [{ layerId, sequence, commandId, authorId, command, diff: unwritten ? [] : diff, ...filing }]),
    Prisma.sql`UPDATE "Layer" SET "sequence" = ${sequence} WHERE "id" = ${layerId}::uuid`,
  ]);
  if (unwritten) {
    await tx.$executeRaw`
      UPDATE "Change" SET "diff" = (TABLE "DiffAhead") WHERE "layerId" = ${layerId}::uuid AND "sequence" = ${sequence}`;
  }
  layer.sequence = sequence;
}
