import { packLayer } from "@etymon/judgments/log/packed-layer";
import type { OpenedLayer } from "@etymon/judgments/log/replica";
import type { Actor } from "../access/require-role";
import { db } from "../database/client";
import { type Present, readPresence } from "../live/presence";
import { currentLayer } from "./layer-cache";
import { readDiffs, readOutlines } from "./read-changes";
import { type LayerAddress, requireLayer } from "./require-layer";

/** How many of a person's changes can be undone after a reload. */
const UNDO_DEPTH = 200;
/** A change to more entries than this is sent without its diff. */
const MAX_ENTRIES_SENT = 200;

export async function openLayer(actor: Actor, address: LayerAddress): Promise<OpenedLayer & { present: Present[] }> {
  await requireLayer(actor, address, "viewer");
  const { sequence, judgments } = await currentLayer(address.layerId);
  const packed = packLayer(judgments);
  const own = {
    layerId: address.layerId,
    authorId: actor.id,
    sequence: { lte: sequence },
    NOT: { command: { path: ["type"], equals: "import" } },
  };
  const outlines = await readOutlines(db(), own, UNDO_DEPTH);
  const diffs = await readDiffs(db(), address.layerId, outlines, MAX_ENTRIES_SENT);
  const history = outlines.map((outline) => {
    const diff = diffs.get(outline.sequence);
    return diff ? { ...outline, diff } : outline;
  });
  return { sequence, packed, history, present: await readPresence(address.layerId) };
}
