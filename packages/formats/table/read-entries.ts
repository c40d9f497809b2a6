import type { Problem, SourceEntry } from "../entry";
import { MAX_FORM_LENGTH, MAX_LANGUAGES } from "../limits";
import type { Role } from "../options";
import { splitSenses } from "../senses";
import { filledCells, type Row } from "./row";
import type { Table } from "./table";

export interface Findings {
  entries: SourceEntry[];
  /** The rows whose form is empty or too long, for a caller that must answer every row. */
  skipped: SourceEntry[];
  /** Rows that were skipped or changed. The rest of the file is good. */
  problems: Problem[];
  /** What keeps the file from being read. If there is any, there are no entries. */
  errors: Problem[];
}

/** Any other mark is a yes, since dictionaries often name the lending language instead. */
const NOT_A_LOAN = /^(|0|0[.,]0+|n|not?( .*)?|f|false|falso|native|nativ[oa]|inherited|none|null|n\/?a|[-–—?])$/i;

const isTooLong = (form: string) =>
  form.length > MAX_FORM_LENGTH && [...form.slice(0, 2 * MAX_FORM_LENGTH + 1)].length > MAX_FORM_LENGTH;

/** Reads a table whose mapping has no errors. `fileLanguage` serves where it has no language column. */
export function readEntries(
  { header, rows, titles, mapping: { roles }, separator }: Table,
  fileLanguage: string,
): Findings {
  const entries: SourceEntry[] = [];
  const skipped: SourceEntry[] = [];
  const problems: Problem[] = [];
  const errors: Problem[] = [];
  const columnsOf = (wanted: Role | null) => roles.flatMap((role, column) => (role === wanted ? [column] : []));
  const [glossColumns, otherColumns] = [columnsOf("gloss"), columnsOf(null)];
  const cell = (row: Row, role: Role) => row.cells[roles.indexOf(role)] ?? "";
  const problem = (row: Row, role: Role | null, cause: string): Problem => ({
    line: row.line,
    column: (role && header[roles.indexOf(role)]) ?? null,
    cause,
  });

  /** A row with more cells than columns is clear only if the extra ones continue a definition. */
  function fitToColumns(row: Row): Row | null {
    if (row.cells.length <= header.length || !row.cells.slice(header.length).some(Boolean)) return row;
    const last = header.length - 1;
    if (roles[last] === "gloss" && separator) {
      problems.push(problem(row, "gloss", "the cells after it were read as part of the definition"));
      const definition = row.cells.slice(last).filter(Boolean).join(`${separator} `);
      return { line: row.line, cells: [...row.cells.slice(0, last), definition] };
    }
    const remedy = separator ? `put quotes around a cell that holds "${separator}"` : "name every column";
    errors.push(problem(row, null, `it has ${row.cells.length} cells for ${header.length} columns; ${remedy}`));
    return null;
  }

  const spellings = new Map<string, string>();
  const languages = new Map<string, string>();
  /** Case and a final period do not make a new language. An empty cell continues the one above, like a merged cell. */
  function languageOf(row: Row): string | undefined {
    if (!roles.includes("language")) return fileLanguage;
    const written = cell(row, "language");
    if (!written) {
      const above = entries.at(-1)?.language;
      if (above) problems.push(problem(row, "language", `it is empty, and was read as ${above}, like the row above`));
      else errors.push(problem(row, "language", "it is empty; name the language"));
      return above;
    }
    if (!spellings.has(written)) {
      const folded = written.normalize("NFKC").toLowerCase().replace(/\.$/, "");
      const known = languages.get(folded);
      if (known) problems.push(problem(row, "language", `${written} was read as ${known}, here and below`));
      else languages.set(folded, written);
      spellings.set(written, known ?? written);
    }
    return spellings.get(written);
  }

  function entryOf(row: Row, language: string, form: string, segments: string[] | null): SourceEntry {
    const fields: Record<string, string> = {};
    for (const column of otherColumns) if (row.cells[column]) fields[header[column]] = row.cells[column];
    const concept = cell(row, "concept");
    return {
      line: row.line,
      key: cell(row, "key") || null,
      language,
      form,
      segments,
      senses: concept ? [concept] : glossColumns.flatMap((column) => splitSenses(row.cells[column] ?? "")),
      partOfSpeech: cell(row, "partOfSpeech") || null,
      loan: !NOT_A_LOAN.test(cell(row, "loan")),
      fields,
    };
  }

  for (const title of titles) problems.push(problem(title, null, "it was taken for a title, and skipped"));
  for (const written of rows) {
    const row = fitToColumns(written);
    if (!row) continue;
    const segments = cell(row, "segments") ? cell(row, "segments").split(" ") : null;
    const form = cell(row, "form") || (segments?.join("").normalize("NFC") ?? "");
    if (!form || isTooLong(form) || (segments?.length ?? 0) > MAX_FORM_LENGTH) {
      const fault = form ? `it is longer than ${MAX_FORM_LENGTH} characters` : "it is empty";
      problems.push(problem(row, "form", `${fault}, so the row was skipped`));
      skipped.push(entryOf(row, cell(row, "language") || fileLanguage, form, null));
      continue;
    }
    const language = languageOf(row);
    if (!language) continue;
    if (languages.size > MAX_LANGUAGES) {
      errors.push(problem(row, "language", `the file has more than ${MAX_LANGUAGES} languages, which is the limit`));
      break;
    }
    if (!/[\p{L}\p{N}]/u.test(form)) problems.push(problem(row, "form", `"${form}" has no letters to compare`));
    else if (filledCells(row) === 1)
      problems.push(problem(row, "form", `"${form}" stands alone, but was read as a form`));
    if (row.cells.some((text) => text.includes("\ufffd"))) {
      problems.push(problem(row, null, "a character could not be read and shows as \ufffd; check the encoding"));
    }
    entries.push(entryOf(row, language, form, segments));
  }
  return { entries, skipped, problems, errors };
}
