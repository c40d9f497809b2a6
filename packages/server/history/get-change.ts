import type { Change } from "@etymon/judgments/log/history";
import { z } from "zod";
import { NotFound } from "../access/errors";
import type { Actor } from "../access/require-role";
import { db } from "../database/client";
import { readChanges } from "../layers/read-changes";
import { type LayerAddress, requireLayer } from "../layers/require-layer";

/** One change with its whole diff, which the browser needs to revert it. */
export async function getChange(actor: Actor, address: LayerAddress, sequence: number): Promise<Change> {
  await requireLayer(actor, address, "viewer");
  const isNumber = z.int32().safeParse(sequence).success;
  const [change] = isNumber ? await readChanges(db(), { layerId: address.layerId, sequence }) : [];
  if (!change) throw new NotFound();
  return change;
}
