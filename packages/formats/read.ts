import type { Problem } from "./entry";
import type { Encoding, Mapping, ReadOptions } from "./options";
import { fileProblem } from "./problems";
import { readGrid, type SourceFile } from "./read-grid";
import { guessMapping } from "./table/guess-mapping";
import { type Findings, readEntries } from "./table/read-entries";
import type { Row } from "./table/row";
import { layOutTable, mappingErrors } from "./table/table";
import { cleanText } from "./text";

const PREVIEW_ROWS = 20;

export interface TablePreview {
  /** A distinct name for each column. */
  header: string[];
  /** The first rows under the header. */
  rows: Row[];
  /** The mapping that was used, to be corrected and passed back. */
  mapping: Mapping;
}

export interface Reading extends Findings {
  /** Null if the file holds no table. It is there even when the mapping lacks a column. */
  table: TablePreview | null;
  /** The meanings came from a concept column, not from definitions. */
  wordlist: boolean;
  encoding: Encoding | null;
}

/**
 * Reads a dictionary, for a preview or in earnest. A bad file gives `errors` and no entries; `refuseOnErrors` turns
 * those into an InputError.
 */
export function readDictionary(file: SourceFile, options: ReadOptions = {}): Reading {
  const { encoding, ...grid } = readGrid(file, options.encoding);
  if (grid.rows.length === 0) {
    return { ...nothingBut(grid.errors), table: null, wordlist: false, encoding };
  }
  const table = layOutTable(grid, options.mapping ?? guessMapping(grid.rows));
  const { header, mapping } = table;
  const unmapped = mappingErrors(table);
  const language = cleanText(options.language ?? "") || languageFromName(file.name);
  const found = unmapped.length > 0 ? nothingBut(unmapped) : readEntries(table, language);
  const errors = grid.errors.concat(found.errors).sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  if (errors.length === 0 && found.entries.length === 0) errors.push(fileProblem("it has no entries"));
  if (!options.mapping && mapping.headerLine === null && errors.length === 0) {
    const [form, gloss] = (["form", "gloss"] as const).map((role) => mapping.roles.indexOf(role) + 1);
    found.problems.unshift(
      fileProblem(`no header was found, so column ${form} was read as the form and column ${gloss} as its definition`),
    );
  }
  return {
    entries: errors.length > 0 ? [] : found.entries,
    skipped: found.skipped,
    problems: found.problems,
    errors,
    table: { header, rows: table.rows.slice(0, PREVIEW_ROWS), mapping },
    wordlist: mapping.roles.includes("concept"),
    encoding,
  };
}

const nothingBut = (errors: Problem[]): Findings => ({ entries: [], skipped: [], problems: [], errors });

function languageFromName(fileName: string): string {
  const base = fileName.split(/[/\\]/).at(-1) ?? "";
  return cleanText(base.replace(/\.\w{1,4}$/, "").replaceAll("_", " ")) || "Unnamed language";
}
