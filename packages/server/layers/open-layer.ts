import type { OpenedLayer } from "@etymon/judgments/replica";
import type { Actor } from "../access/require-role";
import { db } from "../database/client";
import { currentLayer } from "./layer-cache";
import { readChanges } from "./read-changes";
import { type LayerAddress, requireLayer } from "./require-layer";

/** How many of a person's changes can be undone after a reload. */
const UNDO_DEPTH = 200;

export async function openLayer(actor: Actor, address: LayerAddress): Promise<OpenedLayer> {
  await requireLayer(actor, address, "viewer");
  const { sequence, judgments } = await currentLayer(address.layerId);
  const snapshot = judgments.snapshot();
  const own = { layerId: address.layerId, authorId: actor.id, sequence: { lte: sequence } };
  return { sequence, snapshot, history: await readChanges(db(), own, UNDO_DEPTH) };
}
