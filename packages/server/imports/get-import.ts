import { NotFound } from "../access/errors";
import { type Actor, requireRole, requireUuid } from "../access/require-role";
import { db } from "../database/client";

export async function getImport(actor: Actor, projectId: string, importId: string) {
  await requireRole(actor, projectId, "viewer");
  const found = await db().import.findFirst({
    where: { id: requireUuid(importId), projectId },
    select: { id: true, fileName: true, status: true, error: true },
  });
  if (!found) throw new NotFound();
  return found;
}
