import { JUDGMENT_LEVELS } from "@etymon/judgments/rows";
import { z } from "zod";
import { type Actor, requireRole } from "../access/require-role";
import { db } from "../database/client";
import { dispatch } from "../queue/enqueue";

export const exportSchema = z.object({ level: z.enum(JUDGMENT_LEVELS).exclude(["morpheme"]) });

export async function startExport(actor: Actor, projectId: string, { level }: z.infer<typeof exportSchema>) {
  await requireRole(actor, projectId, "viewer");
  const created = await db().export.create({ data: { projectId, level }, select: { id: true } });
  dispatch("export", created.id);
  return created;
}
