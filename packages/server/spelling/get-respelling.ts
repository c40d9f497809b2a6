import { NotFound } from "../access/errors";
import { type Actor, requireRole, requireUuid } from "../access/require-role";
import { db } from "../database/client";

export type Respelling = Awaited<ReturnType<typeof getRespelling>>;

export async function getRespelling(actor: Actor, projectId: string, id: string) {
  await requireRole(actor, projectId, "viewer");
  const job = await db().respelling.findFirst({
    where: { id: requireUuid(id), dictionary: { language: { projectId } } },
    select: { status: true, error: true, changed: true },
  });
  if (!job) throw new NotFound();
  return job;
}
