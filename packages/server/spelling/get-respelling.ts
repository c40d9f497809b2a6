import { z } from "zod";
import { NotFound } from "../access/errors";
import { type Actor, requireRole } from "../access/require-role";
import { db } from "../database/client";

export type Respelling = Awaited<ReturnType<typeof getRespelling>>;

export async function getRespelling(actor: Actor, projectId: string, id: string) {
  await requireRole(actor, projectId, "viewer");
  const job =
    z.uuid().safeParse(id).success &&
    (await db().respelling.findFirst({
      where: { id, dictionary: { language: { projectId } } },
      select: { status: true, error: true, changed: true },
    }));
  if (!job) throw new NotFound();
  return job;
}
