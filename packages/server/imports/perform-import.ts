import { refuseOnErrors } from "@etymon/formats/problems";
import { readDictionary } from "@etymon/formats/read";
import { db, pool } from "../database/client";
import { UNFINISHED } from "../queue/stored-jobs";
import { type ImportOrder, storeReading } from "./store-reading";

/** Stores an upload, all or nothing, and once however often the job is delivered. */
export async function performImport(importId: string): Promise<void> {
  const { rows } = await pool().query<ImportOrder & { bytes: Buffer }>(
    `UPDATE "Import" SET "status" = 'running' WHERE "id" = $1 AND "status" = ANY($2)
     RETURNING "id", "projectId", "authorId", "fileName" AS "name", "bytes", "options"`,
    [importId, UNFINISHED.in],
  );
  const upload = rows.at(0);
  if (!upload) return;
  const reading = await readDictionary(upload, upload.options);
  refuseOnErrors(upload.name, reading.errors);

  await db().$transaction(async (tx) => {
    const claimed = await tx.import.updateMany({
      where: { id: importId, status: UNFINISHED },
      data: { status: "done", bytes: null },
    });
    if (claimed.count) await storeReading(tx, upload, reading);
  });
  // Until it has counted the new rows, the planner would read them as if the tables were empty.
  await db().$executeRaw`ANALYZE "Entry", "Revision"`;
}
