import { commandSchema } from "@etymon/judgments/command";
import type { Change } from "@etymon/judgments/history";
import type { Refusal } from "@etymon/judgments/refusal";
import { z } from "zod";
import type { Actor } from "../access/require-role";
import { db } from "../database/client";
import type { Role } from "../database/generated/enums";
import { commitEdit } from "./commit-edit";
import { readChanges } from "./read-changes";
import { type LayerAddress, requireLayer } from "./require-layer";

export const syncSchema = z.object({
  /** The number of the last change that the client has. */
  since: z.int32().nonnegative(),
  edits: z.array(z.object({ commandId: z.uuid(), command: commandSchema, diff: z.unknown() })).max(100),
});

export interface SyncResult {
  /** By command ID. Every other edit that was sent is stored. */
  refusals: Record<string, Refusal>;
  changes: Change[];
  /** The role that the person has now, which an owner may have changed since the page opened. */
  role?: Role;
}

/** Takes a client's waiting edits, in order, and gives back all that happened in the layer since it last asked. */
export async function syncLayer(
  actor: Actor,
  address: LayerAddress,
  { since, edits }: z.infer<typeof syncSchema>,
): Promise<SyncResult> {
  const role = await requireLayer(actor, address, edits.length ? "annotator" : "viewer");
  const refusals: SyncResult["refusals"] = {};
  for (const edit of edits) {
    const refusal = await commitEdit({ ...actor, role }, address, edit, since);
    if (refusal) refusals[edit.commandId] = refusal;
  }
  return { role, refusals, changes: await readChanges(db(), { layerId: address.layerId, sequence: { gt: since } }) };
}
