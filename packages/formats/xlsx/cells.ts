import type { Problem } from "../entry";
import { cleanText } from "../input/text";
import type { ZipMember } from "../input/zip";
import { MAX_CELLS, MAX_COLUMNS, MAX_ENTRIES, MAX_UNPACKED_BYTES } from "../limits";
import { NOTES } from "../messages/notes";
import { LIMITS } from "../messages/refusals";
import { Refusal } from "../problems";
import { findHeader } from "../table/guess-mapping";
import type { Row, StackedCells } from "../table/row";
import { Gathered, parsePart } from "./parts";

/** What a workbook's sheets share. Dates count days from `epoch`. */
export interface Shared {
  strings: string[];
  stacked: StackedCells;
  dateStyles: Set<string>;
  epoch: number;
}

export interface Cells {
  rows: Row[];
  problems: Problem[];
  stacked: StackedCells;
}

const DAY = 86_400_000;

/** From 0 for `A7`. */
function columnOf(reference: string): number {
  let column = 0;
  for (let i = 0; reference.charCodeAt(i) >= 65; i++) column = column * 26 + (reference.charCodeAt(i) & 31);
  return Math.max(0, column - 1);
}

export async function readCells(part: ZipMember, { strings, stacked, dateStyles, epoch }: Shared): Promise<Cells> {
  const rows: Row[] = [];
  const problems: Problem[] = [];
  const gathered = new Gathered();
  let row: Row = { line: 0, cells: [] };
  let [column, cellCount, textLength, type, style] = [-1, 0, 0, "", ""];
  const dateColumns = new Set<number>();
  let layout: { rowAt: Map<number, Row>; headerLine: number } | undefined;

  function cellText(): string {
    const { value, formula } = gathered;
    // A spreadsheet takes a form such as `=ka` or `-tu` for a formula. Other errors, such as #N/A, are real formulas'.
    if (formula && (value ? /^#(NAME|ERROR)/.test(value) : type !== "str")) {
      const text = cleanText(/^[-+]/.test(formula) ? formula : `=${formula}`);
      problems.push({ line: row.line, column: null, cause: NOTES.formulaCell(text) });
      return text;
    }
    if (type === "e") problems.push({ line: row.line, column: null, cause: NOTES.errorCell(value) });
    if (type === "e" || !value) return "";
    if (type === "s") return strings[Number(value)] ?? "";
    if (type === "b") return value === "1" ? "true" : "false";
    if (type !== "n" || Number.isNaN(Number(value))) return gathered.clean(stacked);
    const date = dateStyles.has(style) && new Date(epoch + Number(value) * DAY).toJSON()?.slice(0, 10);
    // Excel stores 1.1 as 1.1000000000000001.
    if (!date) return /^\d+$/.test(value) ? value : String(Number(value));
    if (!dateColumns.has(column)) problems.push({ line: row.line, column: null, cause: NOTES.dateCell(date) });
    dateColumns.add(column);
    return date;
  }

  function put({ cells }: Row, column: number, text: string): void {
    if (column >= MAX_COLUMNS) throw new Refusal(LIMITS.columns);
    for (; cells.length <= column; cellCount++) cells.push("");
    cells[column] = text;
    // One long shared string may stand in a great many cells.
    textLength += text.length;
    if (cellCount > MAX_CELLS) throw new Refusal(LIMITS.cells);
    if (textLength > MAX_UNPACKED_BYTES) throw new Refusal(LIMITS.unpacked);
  }

  /** Of a merged cell, such as one definition beside several words, only the top is stored. Ranges follow the rows. */
  function fillDown(range = ""): void {
    const [top, bottom] = range.match(/\d+/g)?.map(Number) ?? [];
    if (!(bottom > top)) return;
    layout ??= { rowAt: new Map(rows.map((row) => [row.line, row])), headerLine: findHeader(rows)?.line ?? 0 };
    const column = columnOf(range);
    const text = layout.rowAt.get(top)?.cells[column];
    if (!text || top <= layout.headerLine) return;
    const last = Math.min(bottom, row.line);
    cellCount += last - top;
    if (cellCount > MAX_CELLS) throw new Refusal(LIMITS.cells);
    for (let line = top + 1; line <= last; line++) {
      const below = layout.rowAt.get(line);
      if (!below) continue;
      put(below, column, text);
      below.merged ??= [];
      below.merged.push(column);
    }
  }

  await parsePart(part, {
    open(name, { r, t, s, ref }) {
      gathered.open(name);
      if (name === "row")
        [row, column] = [{ line: Math.max(row.line + 1, Number.parseInt(r, 10) || 0), cells: [] }, -1];
      else if (name === "c") [column, type, style] = [r ? columnOf(r) : column + 1, t ?? "n", s ?? ""];
      else if (name === "mergeCell") fillDown(ref);
    },
    text: gathered.text,
    close(name) {
      gathered.close(name);
      if (name === "row" && row.cells.length > 0 && rows.push(row) > MAX_ENTRIES + 1) throw new Refusal(LIMITS.rows);
      const text = name === "c" ? cellText() : "";
      if (text) put(row, column, text);
    },
  });
  return { rows, problems, stacked };
}
