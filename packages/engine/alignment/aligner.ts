import type { Rows } from "../basics/rows";

/** What each column of an alignment is worth. Higher is more alike, so gaps are usually negative. All are finite. */
export interface Scorer {
  /** Symbol a of the first word against symbol b of the second scores `matches[a * secondGaps.length + b]`. */
  matches: Float32Array;
  /** The score of each symbol of the first word against a gap. */
  firstGaps: Float32Array;
  secondGaps: Float32Array;
}

export function tabulateScorer<T>(alphabet: T[], match: (a: T, b: T) => number, gap: (symbol: T) => number): Scorer {
  const matches = new Float32Array(alphabet.length ** 2);
  for (const [i, a] of alphabet.entries())
    for (const [j, b] of alphabet.entries()) matches[i * alphabet.length + j] = match(a, b);
  const gaps = Float32Array.from(alphabet, gap);
  return { matches, firstGaps: gaps, secondGaps: gaps };
}

/**
 * - global: both words whole.
 * - overlap: gaps before and after either word are free.
 * - anchored: starts where both words start, and stops wherever the score  is highest.
 * - local: the two parts that score highest, wherever they are.
 */
export type Mode = "global" | "overlap" | "anchored" | "local";

export const GAP = -1;

/** The ways into a cell of the table. A bit for each word that gives a symbol; at STOP, a local alignment begins. */
const STOP = 0;
const MATCH = 3;
export const SKIP_FIRST = 1;
export const SKIP_SECOND = 2;

/** Without a branch, which could not be foreseen and would take most of an alignment's time. */
function larger(x: number, y: number): number {
  return (x + y + Math.abs(x - y)) * 0.5;
}

/** Aligns rows of symbol numbers by dynamic programming. It allocates only on meeting a longer pair than before. */
export class Aligner {
  /** After `align`: the number of columns. */
  length = 0;
  /** After `align`: for each column, a position in `sequences.values`, or GAP. Free ends are left out. */
  first = new Int32Array(0);
  second = new Int32Array(0);

  private table = new Float64Array(0);
  /** The cell of the table at which the last alignment ends. */
  protected end = 0;
  private readonly freeStart: boolean;

  constructor(
    protected readonly sequences: Rows,
    /** May be replaced between calls. */
    public scorer: Scorer,
    protected readonly mode: Mode,
  ) {
    this.freeStart = mode === "overlap" || mode === "local";
  }

  /** The score of the best alignment of sequences a and b. */
  score(a: number, b: number): number {
    const { values: symbols, offsets: starts } = this.sequences;
    const { matches, firstGaps, secondGaps } = this.scorer;
    const firstStart = starts[a];
    const secondStart = starts[b] - 1;
    const rows = starts[a + 1] - firstStart;
    const width = starts[b + 1] - secondStart;
    const cells = (rows + 1) * width;
    if (cells > this.table.length) this.table = new Float64Array(2 * cells);
    const table = this.table;
    const leading = this.freeStart ? 0 : 1;
    const local = this.mode === "local";

    for (let j = 1; j < width; j++) table[j] = table[j - 1] + leading * secondGaps[symbols[secondStart + j]];
    for (let i = 0, cell = width; i < rows; i++) {
      const symbol = symbols[firstStart + i];
      const gap = firstGaps[symbol];
      const matchRow = symbol * secondGaps.length;
      let diagonal = table[cell - width];
      let best = diagonal + leading * gap;
      table[cell++] = best;
      for (let j = 1; j < width; j++) {
        const other = symbols[secondStart + j];
        const above = table[cell - width];
        let fromAbove = larger(diagonal + matches[matchRow + other], above + gap);
        if (local) fromAbove = larger(fromAbove, 0);
        best = larger(fromAbove, best + secondGaps[other]);
        table[cell++] = best;
        diagonal = above;
      }
    }
    this.end = this.bestEnd(cells, width);
    return table[this.end];
  }

  /** Of equally good ends, the one that aligns most. */
  private bestEnd(cells: number, width: number): number {
    const { table, mode } = this;
    let end = cells - 1;
    if (mode === "global") return end;
    const firstCell = mode === "overlap" ? cells - width : 0;
    for (let cell = cells - 2, peak = table[end]; cell >= firstCell; cell--)
      if (table[cell] > peak) {
        peak = table[cell];
        end = cell;
      }
    if (mode === "overlap")
      for (let cell = cells - 1 - width; cell >= 0; cell -= width) if (table[cell] > table[end]) end = cell;
    return end;
  }

  /** As `score`, and leaves the columns in `first`, `second` and `length`. Ties prefer a match. */
  align(a: number, b: number): number {
    const score = this.score(a, b);
    this.trace(a, b);
    return score;
  }

  protected trace(a: number, b: number): void {
    const starts = this.sequences.offsets;
    const width = (starts[b + 1] - starts[b] + 1) | 0;
    let i = (this.end / width) | 0;
    let j = this.end - i * width;
    const most = i + j;
    if (most > this.first.length) {
      this.first = new Int32Array(2 * most);
      this.second = new Int32Array(2 * most);
    }
    const { first, second, freeStart } = this;
    const firstStart = (starts[a] - 1) | 0;
    const secondStart = (starts[b] - 1) | 0;

    let column = most;
    while (freeStart ? i > 0 && j > 0 : i > 0 || j > 0) {
      const x = firstStart + i;
      const y = secondStart + j;
      const step = i === 0 ? SKIP_SECOND : j === 0 ? SKIP_FIRST : this.stepInto(i * width + j, width, x, y);
      if (!step) break;
      // Steps cannot be foreseen, so their bits do the work of branches: all bits set is GAP.
      const down = step & 1;
      const across = step >> 1;
      column--;
      first[column] = x | (down - 1);
      second[column] = y | (across - 1);
      i -= down;
      j -= across;
    }
    this.length = most - column;
    for (let k = 0; k < this.length; k++) {
      first[k] = first[column + k];
      second[k] = second[column + k];
    }
  }

  /** How the best path reached an inner cell, which stands for the positions x and y of `sequences.values`. */
  protected stepInto(cell: number, width: number, x: number, y: number): number {
    const { table } = this;
    const symbols = this.sequences.values;
    const { matches, firstGaps, secondGaps } = this.scorer;
    if (this.mode === "local" && table[cell] === 0) return STOP;
    const matched = table[cell - width - 1] + matches[symbols[x] * secondGaps.length + symbols[y]];
    const down = table[cell - width] + firstGaps[symbols[x]];
    const across = table[cell - 1] + secondGaps[symbols[y]];
    if (matched >= down && matched >= across) return MATCH;
    return down >= across ? SKIP_FIRST : SKIP_SECOND;
  }
}
