import { increase } from "@etymon/engine/basics/maps";
import type { Problem } from "../entry";
import { cleanText } from "../input/text";

/** A row with at least one filled cell. Cells are clean text. */
export interface Row {
  /** The line of the file on which it starts, from 1. */
  line: number;
  cells: string[];
  /** The cells as typed, where a lone mark has spaces around it. */
  untidy?: string[];
  /** The columns whose cells are merged with those above, and repeat their text. */
  merged?: number[];
}

/** A table as any tabular format gives it, before anything is known of its columns. */
export interface Grid {
  rows: Row[];
  /** What stood between cells, where a person may also have typed it inside one. */
  separator: string | null;
  errors: Problem[];
  stacked?: StackedCells;
}

/** The cells that were typed on several lines: by their clean text, the same with semicolons between the lines. */
export type StackedCells = Map<string, string>;

/** A cell's clean text. If it has several lines, they are remembered in case it turns out to hold forms. */
export function cleanCell(typed: string, stacked: StackedCells): string {
  const text = cleanText(typed);
  if (text !== typed && typed.trim().includes("\n")) {
    const lines = typed.split("\n").map(cleanText).filter(Boolean);
    // A remark on a line of its own belongs to the form above.
    stacked.set(
      text,
      lines
        .join("\n")
        .replace(/\n(?=[([{])|(?<=[,;/~])\n/g, " ")
        .replaceAll("\n", "; "),
    );
  }
  return text;
}

/** How many rows from the top are looked at to guess a table's layout. */
export const SAMPLE_ROWS = 200;

export const filledCells = (row: Row): number => row.cells.filter(Boolean).length;

/** The commonest number of cells among rows that have several (the smaller, on a tie), and how many rows have it. */
export function usualWidth(rows: Row[]): { width: number; count: number } {
  const counts = new Map<number, number>();
  for (const { cells } of rows) if (cells.length > 1) increase(counts, cells.length);
  const [width, count] = [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0] ?? [1, 0];
  return { width, count };
}
