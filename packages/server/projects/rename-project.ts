import { type Actor, requireRole } from "../access/require-role";
import { db } from "../database/client";
import type { NewProject } from "./create-project";

export async function renameProject(actor: Actor, projectId: string, naming: NewProject): Promise<void> {
  await requireRole(actor, projectId, "curator");
  await db().project.update({ where: { id: projectId }, data: naming });
}
