import { commandSchema } from "@etymon/judgments/command";
import type { Change } from "@etymon/judgments/log/history";
import type { Refusal } from "@etymon/judgments/refusal";
import { z } from "zod";
import { type Actor, isAtLeast } from "../access/require-role";
import { db } from "../database/client";
import { type Present, readPresence, reportPresence, whereaboutsSchema } from "../live/presence";
import { commitEdit } from "./commit-edit";
import { readChanges } from "./read-changes";
import { type LayerAddress, requireLayer } from "./require-layer";

const sequence = z.int32().nonnegative();

export const syncSchema = z.object({
  /** The number of the last change that the client has. */
  since: sequence,
  edits: z
    .array(z.object({ commandId: z.uuid(), command: commandSchema, diff: z.unknown(), seen: sequence.optional() }))
    .max(100),
  whereabouts: whereaboutsSchema.optional(),
  /** The client has the layer's event stream open, and gets changes and presence from there alone. */
  listening: z.boolean().optional(),
});

export type SyncRequest = z.infer<typeof syncSchema>;

export interface SyncResult {
  /** By command ID. Every other edit that was sent is stored. */
  refusals: Record<string, Refusal>;
  changes: Change[];
  present?: Present[];
}

/** Takes a client's waiting edits, in order, and gives back all that happened in the layer since it last asked. */
export async function syncLayer(
  actor: Actor,
  { projectId, layerId }: LayerAddress,
  { since, edits, whereabouts, listening }: SyncRequest,
): Promise<SyncResult> {
  const role = await requireLayer(actor, { projectId, layerId }, edits.length ? "annotator" : "viewer");
  if (whereabouts) {
    await reportPresence(actor, layerId, isAtLeast(role, "annotator") ? whereabouts : { ...whereabouts, wanted: [] });
  }
  const refusals: SyncResult["refusals"] = {};
  for (const edit of edits) {
    const refusal = await commitEdit({
      ...edit,
      seen: edit.seen ?? since,
      projectId,
      layerId,
      editor: { ...actor, role },
    });
    if (refusal) refusals[edit.commandId] = refusal;
  }
  if (listening) return { refusals, changes: [] };
  const changes = await readChanges(db(), { layerId, sequence: { gt: since } });
  return { refusals, changes, present: await readPresence(layerId) };
}
