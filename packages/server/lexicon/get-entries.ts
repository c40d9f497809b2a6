import { z } from "zod";
import { type Actor, requireRole } from "../access/require-role";
import { type Entry, readEntries } from "./read-entries";

export const entryIdsSchema = z.object({ ids: z.array(z.int32()).max(5000) });

export async function getEntries(actor: Actor, projectId: string, ids: number[]): Promise<Entry[]> {
  await requireRole(actor, projectId, "viewer");
  return readEntries(projectId, ids);
}
