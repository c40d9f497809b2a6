import { v7 as timedId } from "uuid";
import { type Actor, requireRole } from "../access/require-role";
import { pool } from "../database/client";
import { dispatch } from "../queue/enqueue";
import type { Upload } from "./upload";

export async function startImport(actor: Actor, projectId: string, upload: Upload): Promise<{ id: string }> {
  await requireRole(actor, projectId, "curator");
  // Imported sets are named after it, and are listed by the time in their names.
  const id = timedId();
  await pool().query(
    `INSERT INTO "Import" ("id", "projectId", "fileName", "options", "bytes", "authorId")
     VALUES ($1, $2, $3, $4, $5, $6)`,
    [id, projectId, upload.name, JSON.stringify(upload.options), upload.bytes, actor.id],
  );
  dispatch("import", id);
  return { id };
}
