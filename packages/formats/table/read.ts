import type { Findings } from "../input/findings";
import { separateHomonymNumbers } from "../input/homonyms";
import { NOTES } from "../messages/notes";
import { REFUSALS } from "../messages/refusals";
import { isWide, type Mapping, type ReadOptions } from "../options";
import { Refusal } from "../problems";
import { guessMapping } from "./guess-mapping";
import { readLong } from "./read-long";
import { readWide } from "./read-wide";
import { recallMapping } from "./recall-mapping";
import { looksReversed, startsWithGlosses } from "./reverse";
import { type Grid, SAMPLE_ROWS, type StackedCells } from "./row";
import { columnsOf, layOutTable, mappingErrors, type Table } from "./table";
import { columnLanguages } from "./wide-columns";

const PREVIEW_ROWS = 20;

/** With no header to say otherwise, a list that is read in reverse has its definitions first. */
function guess({ rows }: Grid, { reverse, definitionLanguage }: ReadOptions): Mapping {
  const mapping = guessMapping(rows, definitionLanguage);
  if (mapping.headerLine !== null || !(reverse ?? startsWithGlosses(rows, mapping))) return mapping;
  const swapped = mapping.roles.map((role) => (role === "form" ? "gloss" : role === "gloss" ? "form" : role));
  return { ...mapping, roles: swapped };
}

const isSentence = (text = "") => (text.match(/\p{L}{2,} /gu)?.length ?? 0) > 2;

/** Notes that lie beside the dictionaries have commas too. Under a real header, the forms may be phrases. */
function isProse({ header, rows, mapping }: Table): boolean {
  if (mapping.roles.includes("segments")) return false;
  const column = Math.max(0, mapping.roles.indexOf("form"));
  if (mapping.headerLine !== null && !isSentence(header[column])) return false;
  const sample = rows.slice(0, SAMPLE_ROWS);
  return sample.filter(({ cells }) => isSentence(cells[column])).length > sample.length / 2;
}

/** In a cell of forms, each line is a form. Elsewhere a line break is only a space. */
function separateStackedForms(table: Table, stacked: StackedCells): void {
  for (const column of columnsOf(table, "form"))
    for (const { cells } of table.rows) if (cells[column]) cells[column] = stacked.get(cells[column]) ?? cells[column];
}

/** A form that is merged down is a word again only in a row with a meaning or a language of its own. */
function dropMergedRepeats(table: Table): void {
  const words = (["form", "segments"] as const).flatMap((role) => columnsOf(table, role));
  const telling = (["gloss", "concept", "language"] as const).flatMap((role) => columnsOf(table, role));
  for (const { cells, merged } of table.rows) {
    if (!merged || telling.some((column) => cells[column] && !merged.includes(column))) continue;
    for (const column of merged) if (words.includes(column)) cells[column] = "";
  }
}

/** Reads the cells of a CSV, a TSV or a sheet. */
export function readTable(grid: Grid, findings: Findings): void {
  const { reading, options } = findings;
  for (const error of grid.errors) findings.fault(error);
  if (grid.rows.length === 0) {
    if (grid.errors.length > 0) return;
    throw new Refusal(REFUSALS.empty);
  }
  const given = options.mapping ?? guess(grid, options);
  const recalled = options.mapping ? undefined : recallMapping(grid.rows, options.earlier?.table, given);
  const table = layOutTable(grid, recalled ?? given);
  const { header, mapping } = table;
  const wide = isWide(mapping.roles);
  if (wide) mapping.languages = columnLanguages(table);
  reading.choices.table = { header, rows: table.rows.slice(0, PREVIEW_ROWS), mapping };
  reading.wordlist = mapping.roles.includes("concept");
  reading.format ??= table.exact ? "lingpy" : "table";
  if (!wide && !reading.wordlist && !table.exact)
    reading.choices.reverse = options.reverse ?? (recalled && options.earlier?.reverse) ?? looksReversed(table);

  if (!options.mapping && !recalled && isProse(table)) throw new Refusal(REFUSALS.prose);
  for (const error of mappingErrors(table)) findings.fault(error);
  if (grid.errors.some(({ cause }) => cause !== REFUSALS.openQuote) || mappingErrors(table).length > 0) return;
  if (!options.mapping && mapping.headerLine === null) {
    findings.note(null, NOTES.noHeader(mapping.roles.indexOf("form") + 1, mapping.roles.indexOf("gloss") + 1));
  }
  for (const { line, cause } of table.passedOver) findings.note(line, cause);
  if (grid.stacked?.size && !table.exact) separateStackedForms(table, grid.stacked);
  dropMergedRepeats(table);
  (wide ? readWide : readLong)(table, findings);
  if (!table.exact && !wide) separateHomonymNumbers(findings);
}
