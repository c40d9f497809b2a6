// Alignments that a person has edited: the edits, and how they outlast changes to the words.
import { extend, GAP_SIGN } from "./multiple";

/** Rows of one length, and the indexes of the columns that are to be ignored. No column is all gaps. */
export interface Grid {
  rows: string[][];
  ignored: number[];
}

const soundsOf = (row: string[]) => row.filter((cell) => cell !== GAP_SIGN);

/** Pads the rows to one length, and takes out the columns that hold nothing. */
function tidy({ rows, ignored }: Grid): Grid {
  const width = Math.max(0, ...rows.map((row) => row.length));
  const used = [...Array(width).keys()].filter((column) => rows.some((row) => (row[column] ?? GAP_SIGN) !== GAP_SIGN));
  return {
    rows: rows.map((row) => used.map((column) => row[column] ?? GAP_SIGN)),
    ignored: used.flatMap((column, now) => (ignored.includes(column) ? [now] : [])),
  };
}

/** Pushes a row to the right from this column on. */
export const insertGap = (grid: Grid, row: number, column: number): Grid =>
  tidy({ ...grid, rows: grid.rows.with(row, grid.rows[row].toSpliced(column, 0, GAP_SIGN)) });

/** Pulls a row to the left over this cell, if it is a gap. */
export const removeGap = (grid: Grid, row: number, column: number): Grid =>
  grid.rows[row][column] === GAP_SIGN
    ? tidy({ ...grid, rows: grid.rows.with(row, grid.rows[row].toSpliced(column, 1)) })
    : grid;

export const toggleIgnored = ({ rows, ignored }: Grid, column: number): Grid =>
  tidy({
    rows,
    ignored: ignored.includes(column) ? ignored.filter((other) => other !== column) : [...ignored, column],
  });

/** How a word came by its row: a person left it so, it joined the set later, or its segments have changed since. */
export type Fit = "edited" | "added" | "changed";

/** A word as it is now, with the index of the row that it had in the edited alignment, if it had one. */
export interface WordToFit {
  segments: string[];
  row: number | undefined;
}

/**
 * An edited alignment for the words as they are now. Rows that still spell their word stay as they were left. A word
 * with as many segments as before keeps its gaps. Any other is fitted to the edited rows, its own old one among them.
 */
export function carryOver(edited: Grid, words: WordToFit[]): Grid & { fits: Fit[] } {
  const block = tidy(edited);
  const oldSounds = words.map(({ row }) => (row === undefined ? undefined : soundsOf(block.rows[row])));
  const unplaced = words.filter((word, i) => oldSounds[i]?.length !== word.segments.length);
  const extended = extend(
    block.rows,
    unplaced.map((word) => word.segments),
  );
  const oldRows = extended.slice(0, block.rows.length);
  const oldColumns = [...extended[0].keys()].filter((column) => oldRows.some((row) => row[column] !== GAP_SIGN));

  const rows = words.map((word) => {
    if (word.row === undefined || unplaced.includes(word)) return extended[oldRows.length + unplaced.indexOf(word)];
    let next = 0;
    return oldRows[word.row].map((cell) => (cell === GAP_SIGN ? cell : word.segments[next++]));
  });
  const fits = words.map(({ segments }, i): Fit => {
    if (!oldSounds[i]) return "added";
    return oldSounds[i].join(" ") === segments.join(" ") ? "edited" : "changed";
  });
  // A new column between ignored ones, or between one and the word's edge, is part of the same affix.
  const isIgnored = (old: number) => block.ignored.includes(old);
  const ignored = [...extended[0].keys()].filter((column) => {
    const neighbours = [oldColumns.findLastIndex((c) => c <= column), oldColumns.findIndex((c) => c >= column)];
    return neighbours.some(isIgnored) && neighbours.every((old) => old < 0 || isIgnored(old));
  });
  return { ...tidy({ rows, ignored }), fits };
}
