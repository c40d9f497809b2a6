import Papa from "papaparse";
import type { Problem } from "../entry";
import { MAX_COLUMNS, MAX_ENTRIES, MAX_LINE_LENGTH } from "../limits";
import { LIMITS, REFUSALS } from "../messages/refusals";
import { fileProblem } from "../problems";
import { findHeader, rolesNamed } from "../table/guess-mapping";
import { cleanCell, type Grid, type Row, SAMPLE_ROWS, type StackedCells, usualWidth } from "../table/row";
import { tightenQuotes, usesQuoting } from "./quoting";
import { tabulateTypedLines } from "./typed-lines";

/** In order of preference. */
export const SEPARATORS = ["\t", ",", ";", "|"];
/** What people type between a form and its definition. Quotes are text in such a list. */
const TYPED_SEPARATORS = [" - ", " – ", " — ", " = ", ": "];
const SAMPLE_LENGTH = 100_000;

/** Cuts CSV or TSV into rows of cells, leaving out empty rows. */
export function parseDelimited(text: string, named?: string): Grid {
  const tooLarge = sizeProblem(text);
  if (tooLarge) return { rows: [], separator: null, errors: [tooLarge] };
  const typed = named ? undefined : tabulateTypedLines(text);
  if (typed) return parseWith(typed, "\t", Number.POSITIVE_INFINITY);
  const separator = named ?? guessSeparator(text);
  const grid = parseWith(text, separator, Number.POSITIVE_INFINITY);
  if (separator === "\t" && isLinedUp(grid.rows))
    for (const row of grid.rows) row.cells = [row.cells[0], row.cells.slice(1).join("")];
  return grid;
}

/** Two columns, typed with as many tabs between them as it took to line them up. */
const isLinedUp = (rows: Row[]): boolean =>
  rows.every(({ cells }) => cells.slice(1).filter(Boolean).length < 2) &&
  rows.some(({ cells }) => cells.length > 2) &&
  rows.some(({ cells }) => cells.length === 2);

/** What can be refused before anything is cut up. Where there are quotes, a row may take several lines. */
function sizeProblem(text: string): Problem | undefined {
  if (text.length <= MAX_LINE_LENGTH) return undefined;
  const linesAreRows = !text.includes('"');
  let rows = 0;
  for (const [line] of text.matchAll(/[^\r\n]+/g)) {
    if (line.length > MAX_LINE_LENGTH) return fileProblem(LIMITS.line);
    if (linesAreRows && /[^\s,;|]/.test(line) && ++rows > MAX_ENTRIES + 1) return fileProblem(LIMITS.rows);
  }
}

/**
 * Definitions are full of commas and semicolons, so counting them misleads. The separator is the one that reveals a
 * header or, failing that, gives the most rows one width.
 */
function guessSeparator(text: string): string {
  const candidates = [...SEPARATORS, ...TYPED_SEPARATORS].map((separator) => {
    const { rows } = parseWith(text.slice(0, SAMPLE_LENGTH), separator, SAMPLE_ROWS);
    const header = findHeader(rows);
    const names = header ? rolesNamed(header) : 0;
    // A comma in a few lines does not make a table of a text.
    const divides = header || rows.filter(({ cells }) => cells.length > 1).length >= rows.length / 2;
    return { separator, names: names > 1 ? names : 0, regular: divides ? usualWidth(rows).count : 0 };
  });
  return candidates.sort((a, b) => b.names - a.names || b.regular - a.regular)[0].separator;
}

function parseWith(text: string, separator: string, rowsWanted: number): Grid {
  const rows: Row[] = [];
  const errors: Problem[] = [];
  const stacked: StackedCells = new Map();
  const quoting = SEPARATORS.includes(separator) && usesQuoting(text, separator);
  let nextLine = 1;
  Papa.parse<string[]>((quoting ? tightenQuotes(text, separator) : text).replace(/\r\n?/g, "\n"), {
    delimiter: separator,
    newline: "\n",
    // Fast mode takes quotes as ordinary text.
    fastMode: !quoting,
    // In pieces, so that a file past a limit is refused before all of it is cut up.
    chunkSize: 4_000_000,
    step({ data, errors: faults }, parser) {
      const line = nextLine++;
      if (quoting) for (const cell of data) if (cell.includes("\n")) nextLine += cell.split("\n").length - 1;
      if (faults.length > 0) errors.push({ line, column: null, cause: REFUSALS.openQuote });
      if (data.slice(MAX_COLUMNS).some(Boolean)) {
        errors.push({ line, column: null, cause: LIMITS.columns });
        return parser.abort();
      }
      const cells = data.slice(0, MAX_COLUMNS).map((cell) => cleanCell(cell, stacked));
      const isUntidy = cells.some((cell, i) => cell.length === 1 && cell !== data[i]);
      if (cells.some(Boolean)) rows.push(isUntidy ? { line, cells, untidy: data } : { line, cells });
      if (rows.length > MAX_ENTRIES + 1) {
        errors.push(fileProblem(LIMITS.rows));
        return parser.abort();
      }
      if (rows.length >= rowsWanted) parser.abort();
    },
  });
  return { rows, separator: separator === "\t" ? null : separator, errors, stacked };
}
