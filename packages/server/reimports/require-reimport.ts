import { NotFound } from "../access/errors";
import { type Actor, requireRole, requireUuid } from "../access/require-role";
import { db } from "../database/client";

export interface ReimportAddress {
  projectId: string;
  reimportId: string;
}

/** Only curators see re-imports. */
export async function requireReimport(actor: Actor, { projectId, reimportId }: ReimportAddress) {
  await requireRole(actor, projectId, "curator");
  const found = await db().reimport.findFirst({
    where: { id: requireUuid(reimportId), projectId },
    omit: { bytes: true },
  });
  if (!found) throw new NotFound();
  return found;
}
