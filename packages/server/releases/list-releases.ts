import { type Actor, requireRole } from "../access/require-role";
import { db } from "../database/client";
import { fromJson } from "../database/json";
import type { ExportFile } from "../exports/export-file";
import type { Manifest } from "./manifest";

export interface Release extends Manifest {
  exportId: string;
  file: ExportFile;
}

/** The newest first. */
export async function listReleases(actor: Actor, projectId: string): Promise<Release[]> {
  await requireRole(actor, projectId, "viewer");
  const rows = await db().release.findMany({
    where: { projectId },
    include: { export: { select: { file: true } } },
    orderBy: { export: { createdAt: "desc" } },
  });
  return rows.map((row) => ({
    ...fromJson<Manifest>(row.manifest),
    exportId: row.exportId,
    file: fromJson<ExportFile>(row.export.file),
  }));
}
