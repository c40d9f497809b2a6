import { writeOptionsSchema } from "@etymon/formats/write-options";
import { JUDGMENT_LEVELS } from "@etymon/judgments/rows";
import { z } from "zod";
import { type Actor, requireRole } from "../access/require-role";
import { db } from "../database/client";
import { toJson } from "../database/json";
import { dispatch } from "../queue/enqueue";
import type { ReleaseOrder } from "../releases/start-release";

export const exportSchema = writeOptionsSchema.extend({ level: z.enum(JUDGMENT_LEVELS) });
export type ExportRequest = z.infer<typeof exportSchema>;

/** What an export's row asks for: one file, or a release. */
export type Order = ExportRequest | ReleaseOrder;

export async function queueExport(projectId: string, order: Order) {
  const created = await db().export.create({ data: { projectId, request: toJson(order) }, select: { id: true } });
  dispatch("export", created.id);
  return created;
}

export async function startExport(actor: Actor, projectId: string, request: ExportRequest) {
  await requireRole(actor, projectId, "viewer");
  return queueExport(projectId, request);
}
