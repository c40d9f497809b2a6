import type { Problem, Wording } from "@etymon/formats/entry";
import Papa from "papaparse";
import { z } from "zod";
import type { Actor } from "../access/require-role";
import { pool } from "../database/client";
import { getImport } from "./get-import";

const PAGE = 100;
const DOWNLOAD_BATCH = 2000;
const HEADER = { en: ["File", "Line", "Column", "Note"], es: ["Archivo", "Línea", "Columna", "Nota"] };

export const reportQuerySchema = z.object({
  from: z.coerce.number().pipe(z.int32().nonnegative()).default(0),
  locale: z.enum(["en", "es"]).default("en"),
});

async function readNotes(importId: string, from: number, count: number): Promise<Problem[]> {
  const { rows } = await pool().query<{ problem: Problem }>(
    `SELECT "problem" FROM "ImportNote" WHERE "importId" = $1 AND "number" >= $2 ORDER BY "number" LIMIT $3`,
    [importId, from, count],
  );
  return rows.map(({ problem }) => problem);
}

/** One page of the rows that an import skipped or changed. */
export async function getReport(actor: Actor, projectId: string, importId: string, from: number): Promise<Problem[]> {
  await getImport(actor, projectId, importId);
  return readNotes(importId, from, PAGE);
}

/** The whole report as CSV for a spreadsheet, which must not take any of the file's text for a formula. */
export async function downloadReport(actor: Actor, projectId: string, importId: string, locale: keyof Wording) {
  const { fileName } = await getImport(actor, projectId, importId);
  const encode = (rows: unknown[][]) =>
    Buffer.from(`${Papa.unparse(rows, { escapeFormulae: true, quotes: true })}\r\n`);
  async function* chunks() {
    // Without the byte-order mark, Excel would not read UTF-8.
    yield Buffer.concat([Buffer.from("\uFEFF"), encode([HEADER[locale]])]);
    for (let from = 0; ; from += DOWNLOAD_BATCH) {
      const notes = await readNotes(importId, from, DOWNLOAD_BATCH);
      if (!notes.length) return;
      yield encode(notes.map(({ file, line, column, cause }) => [file ?? fileName, line, column, cause[locale]]));
    }
  }
  return { name: `${fileName}.${locale === "es" ? "informe" : "report"}.csv`, chunks: chunks() };
}
