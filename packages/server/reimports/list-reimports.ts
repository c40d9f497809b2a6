import { type Actor, requireRole } from "../access/require-role";
import { db } from "../database/client";
import { dictionariesOf } from "./outline";

export type ListedReimport = Awaited<ReturnType<typeof listReimports>>[number];

/** Latest first. */
export async function listReimports(actor: Actor, projectId: string) {
  await requireRole(actor, projectId, "curator");
  const found = await db().reimport.findMany({
    where: { projectId },
    orderBy: { createdAt: "desc" },
    select: { id: true, fileName: true, outline: true, createdAt: true, appliedAt: true, undoneAt: true },
  });
  return found.map(({ id, fileName, outline, createdAt, appliedAt, undoneAt }) => ({
    id,
    fileName,
    dictionaryIds: dictionariesOf({ outline }).map((dictionary) => dictionary.id),
    state: undoneAt ? ("undone" as const) : appliedAt ? ("applied" as const) : ("waiting" as const),
    at: (undoneAt ?? appliedAt ?? createdAt).toISOString(),
  }));
}
