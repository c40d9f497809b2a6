import { NotFound } from "../access/errors";
import { type Actor, requireRole, requireUuid } from "../access/require-role";
import { db, pool } from "../database/client";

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
  const { rows } = await pool().query<{ name: string; level: string; bytes: Buffer<ArrayBuffer> }>(
    `SELECT p."name", x."level", x."bytes" FROM "Export" x JOIN "Project" p ON p."id" = x."projectId"
     WHERE x."id" = $1 AND x."projectId" = $2 AND x."status" = 'done'`,
    [requireUuid(exportId), projectId],
  );
  if (!rows.length) throw new NotFound();
  const [{ name, level, bytes }] = rows;
  const stem = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return { fileName: `${[...stem, level, "sets"].join("-")}.tsv`, bytes };
}
