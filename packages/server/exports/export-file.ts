// How an export's file lies in PostgreSQL: in chunks, so that neither writing nor sending it holds it whole.

import { createHash } from "node:crypto";
import type { PoolClient } from "pg";
import { pool } from "../database/client";
import { rawTransaction } from "../database/raw-transaction";
import { UNFINISHED } from "../queue/stored-jobs";

export interface ExportFile {
  name: string;
  mediaType: string;
  size: number;
  sha256: string;
}

export interface NewFile extends Pick<ExportFile, "name" | "mediaType"> {
  chunks: Iterable<Uint8Array>;
  /** More to store in the same transaction. */
  alongside?(client: PoolClient): Promise<unknown>;
}

export function fileName(words: string[], extension: string): string {
  const stem =
    words
      .join(" ")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+(\.\d+)*/gu) ?? [];
  return `${stem.join("-")}.${extension}`;
}

/** Stores the whole file and ends the job, or does neither. A job that another worker has ended is left alone. */
export async function storeFile(exportId: string, { chunks, alongside, ...naming }: NewFile): Promise<void> {
  await rawTransaction(async (client) => {
    const claim = `UPDATE "Export" SET "status" = 'done' WHERE "id" = $1 AND "status" = ANY($2)`;
    if (!(await client.query(claim, [exportId, UNFINISHED.in])).rowCount) return;
    const hash = createHash("sha256");
    let [number, size] = [0, 0];
    const insert = `INSERT INTO "ExportChunk" ("exportId", "number", "bytes") VALUES ($1, $2, $3)`;
    const pieces = chunks[Symbol.iterator]();
    const makeNext = async () => pieces.next();
    for (let piece = pieces.next(); !piece.done; ) {
      const bytes = piece.value;
      hash.update(bytes);
      size += bytes.length;
      // The next chunk is made while the database stores this one.
      [, piece] = await Promise.all([client.query(insert, [exportId, number++, bytes]), makeNext()]);
    }
    const file: ExportFile = { ...naming, size, sha256: hash.digest("hex") };
    await client.query(`UPDATE "Export" SET "file" = $2 WHERE "id" = $1`, [exportId, file]);
    await alongside?.(client);
  });
}

export async function* readFile(exportId: string): AsyncGenerator<Uint8Array> {
  for (let number = 0; ; number++) {
    const { rows } = await pool().query<{ bytes: Buffer }>(
      `SELECT "bytes" FROM "ExportChunk" WHERE "exportId" = $1 AND "number" = $2`,
      [exportId, number],
    );
    if (!rows.length) return;
    yield rows[0].bytes;
  }
}
