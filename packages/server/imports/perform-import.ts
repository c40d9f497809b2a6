import type { ReadOptions } from "@etymon/formats/options";
import { refuseOnErrors } from "@etymon/formats/problems";
import { readDictionary } from "@etymon/formats/read";
import { db, pool } from "../database/client";
import { toJson } from "../database/json";
import { UNFINISHED } from "../queue/stored-jobs";
import { storeEntries } from "./store-entries";

/** Stores an upload's entries, all or none, and once however often the job is delivered. */
export async function performImport(importId: string): Promise<void> {
  const { rows } = await pool().query<{ projectId: string; name: string; bytes: Buffer; options: ReadOptions }>(
    `UPDATE "Import" SET "status" = 'running' WHERE "id" = $1 AND "status" = ANY($2)
     RETURNING "projectId", "fileName" AS "name", "bytes", "options"`,
    [importId, UNFINISHED.in],
  );
  const upload = rows.at(0);
  if (!upload) return;
  const { entries, errors, problems } = await readDictionary(upload, upload.options);
  refuseOnErrors(upload.name, errors);

  await db().$transaction(async (tx) => {
    const claimed = await tx.import.updateMany({
      where: { id: importId, status: UNFINISHED },
      data: { status: "done", bytes: null, problems: toJson(problems) },
    });
    if (claimed.count) await storeEntries(tx, { projectId: upload.projectId, importId }, entries);
  });
  // Until it has counted the new rows, the planner would read them as if the tables were empty.
  await db().$executeRaw`ANALYZE "Entry", "Revision"`;
}
