import { NotFound } from "../access/errors";
import { type Actor, requireRole, requireUuid } from "../access/require-role";
import { db } from "../database/client";
import { fromJson } from "../database/json";
import { type ExportFile, readFile } from "./export-file";

export async function getExport(actor: Actor, projectId: string, exportId: string) {
  await requireRole(actor, projectId, "viewer");
  const found = await db().export.findFirst({
    where: { id: requireUuid(exportId), projectId },
    select: { id: true, status: true, error: true },
  });
  if (!found) throw new NotFound();
  return found;
}

export async function downloadExport(actor: Actor, projectId: string, exportId: string) {
  await requireRole(actor, projectId, "viewer");
  const found = await db().export.findFirst({ where: { id: requireUuid(exportId), projectId, status: "done" } });
  if (!found) throw new NotFound();
  return { ...fromJson<ExportFile>(found.file), chunks: readFile(exportId) };
}
