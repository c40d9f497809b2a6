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

/** Writes an edit's rows, or those that are still `unwritten`, and its place in the log. */
export async function appendChange(
  tx: Transaction,
  layer: LockedLayer,
  { commandId, authorId, command, diff }: Edit & { authorId: string },
  unwritten = diff,
) {
  const [layerId, sequence] = [layer.id, layer.sequence + 1];
  const filing = await fileChange(tx, { layerId, sequence, command, diff }, layer.judgments);
  await writeDiff(tx, layer, unwritten, [
    insertion("Change", [{ layerId, sequence, commandId, authorId, command, diff, ...filing }]),
    Prisma.sql`UPDATE "Layer" SET "sequence" = ${sequence} WHERE "id" = ${layerId}::uuid`,
  ]);
  layer.sequence = sequence;
}
