import type { Findings } from "../input/findings";
import type { ZipMember } from "../input/zip";
import { NOTES } from "../messages/notes";
import { REFUSALS } from "../messages/refusals";
import { Refusal } from "../problems";
import { findHeader, guessMapping } from "../table/guess-mapping";
import { readTable } from "../table/read";
import { type Grid, type Row, SAMPLE_ROWS } from "../table/row";
import { openWorkbook, type Sheet } from "./workbook";

/** How many sheets are looked into for a dictionary. */
const MOST_TRIED = 10;
const UNNAMED = /^(sheet|hoja|planilha|feuil|tabelle) ?\d*$/i;

function namesItsColumns(rows: Row[]): boolean {
  const { roles } = guessMapping(rows.slice(0, SAMPLE_ROWS));
  return (
    findHeader(rows) !== undefined && roles.includes("form") && (roles.includes("gloss") || roles.includes("concept"))
  );
}

/** The first sheet with a dictionary's header, which may follow a cover sheet; failing that, the longest. */
async function likeliest(offered: Sheet[]) {
  const sheets = offered.toSorted((a, b) => Number(a.hidden) - Number(b.hidden));
  let best = { sheet: sheets[0], ...(await sheets[0].read()) };
  if (namesItsColumns(best.rows)) return best;
  for (const sheet of sheets.slice(1, MOST_TRIED)) {
    const next = { sheet, ...(await sheet.read()) };
    if (namesItsColumns(next.rows)) return next;
    if (next.rows.length > best.rows.length) best = next;
  }
  return best;
}

/** A sheet stores no empty cells, so a column with no heading shows only in the rows that fill it. */
function gridOf(rows: Row[]): Grid {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  for (const { cells } of rows.slice(0, SAMPLE_ROWS)) while (cells.length < width) cells.push("");
  return { rows, separator: null, errors: [] };
}

/** Reads one sheet of an Excel workbook as a table. */
export async function readXlsx(members: ZipMember[], findings: Findings): Promise<void> {
  const { reading, options } = findings;
  reading.format = "xlsx";
  const sheets = await openWorkbook(members);
  const offered = sheets.map(({ name }) => name);
  const wanted = (options.sheet ?? offered.find((name) => name === options.earlier?.sheet))
    ?.normalize("NFC")
    .toLowerCase();
  const candidates = wanted ? sheets.filter(({ name }) => name.toLowerCase() === wanted) : sheets;
  if (candidates.length === 0) throw new Refusal(REFUSALS.noSuchSheet(options.sheet ?? "", offered));
  const { sheet, rows, problems, stacked } = await likeliest(candidates);
  if (sheets.length > 1) {
    reading.choices.sheet = { chosen: sheet.name, offered };
    if (!wanted)
      findings.note(
        null,
        NOTES.otherSheets(
          sheet.name,
          offered.filter((name) => name !== sheet.name),
        ),
      );
  }
  // A workbook of several dictionaries has a sheet for each language.
  if (wanted && sheets.length > 1 && !UNNAMED.test(sheet.name)) findings.name = sheet.name;
  for (const { line, cause } of problems) findings.note(line, cause);
  readTable({ ...gridOf(rows), stacked }, findings);
}

/** The sheet that `readXlsx` would take unasked. */
export const readLikeliestSheet = async (members: ZipMember[]): Promise<Grid> =>
  gridOf((await likeliest(await openWorkbook(members))).rows);
