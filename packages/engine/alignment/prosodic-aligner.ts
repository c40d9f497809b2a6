import type { Rows } from "../rows";
import { Aligner, MATCH, type Mode, type Scorer, SKIP_FIRST, SKIP_SECOND, STOP } from "./aligner";

export const FORBIDDEN = -1e6;

/**
 * The aligner with the gap rules of SCA (List 2012). A gap that extends another costs half. A break, which is a tone or
 * a boundary, cannot be skipped in the middle of the other word's syllable. In overlap mode, leading gaps are free
 * only if neither word has a break.
 */
export class ProsodicAligner extends Aligner {
  /** How each cell of the table was reached, on which the cost of the next gap depends. */
  private steps = new Uint8Array(0);
  private readonly hasBreak: Uint8Array;

  constructor(
    sequences: Rows,
    scorer: Scorer,
    mode: Exclude<Mode, "anchored">,
    /** Per symbol. */
    private readonly isBreak: Uint8Array,
  ) {
    super(sequences, scorer, mode);
    const { offsets, values } = sequences;
    this.hasBreak = new Uint8Array(offsets.length - 1);
    for (let row = 0; row < this.hasBreak.length; row++)
      for (let at = offsets[row]; at < offsets[row + 1]; at++) this.hasBreak[row] |= isBreak[values[at]];
  }

  override score(a: number, b: number): number {
    const { values: symbols, offsets: starts } = this.sequences;
    const { matches, firstGaps, secondGaps } = this.scorer;
    const firstStart = starts[a] | 0;
    const secondStart = (starts[b] - 1) | 0;
    const rows = (starts[a + 1] - firstStart) | 0;
    const width = (starts[b + 1] - secondStart) | 0;
    const cells = (rows + 1) * width;
    if (cells > this.table.length) {
      this.table = new Float64Array(2 * cells);
      this.steps = new Uint8Array(2 * cells);
    }
    const { table, steps, isBreak } = this;
    const local = this.mode === "local";
    const trailing = this.mode === "overlap" ? 0 : 1;
    const leading = local || !(trailing | this.hasBreak[a] | this.hasBreak[b]) ? 0 : 0.5;

    for (let j = 1; j < width; j++) {
      table[j] = table[j - 1] + leading * secondGaps[symbols[secondStart + j]];
      steps[j] = SKIP_SECOND;
    }
    let peak = 0;
    let peakCell = 0;
    for (let i = 0, cell = width; i < rows; i++) {
      const symbol = symbols[firstStart + i];
      const gap = firstGaps[symbol];
      const breaks = isBreak[symbol];
      const matchRow = Math.imul(symbol, secondGaps.length);
      const lastRow = i === rows - 1;
      const rowShare = lastRow ? trailing : 1;
      let diagonal = table[cell - width];
      let best = diagonal + leading * gap;
      let step = SKIP_FIRST;
      steps[cell] = step;
      table[cell++] = best;
      for (let j = 1; j < width; j++) {
        const other = symbols[secondStart + j];
        const above = table[cell - width];
        let down = steps[cell - width] === SKIP_FIRST ? 0.5 * gap : gap;
        let across = (step === SKIP_SECOND ? 0.5 : 1) * rowShare * secondGaps[other];
        if (j === width - 1) down *= trailing;
        else if (breaks > isBreak[other]) down = FORBIDDEN;
        if (breaks < isBreak[other] && !lastRow) across = FORBIDDEN;
        across += best;
        down += above;
        best = diagonal + matches[matchRow + other];
        step = MATCH;
        if (across > best) {
          best = across;
          step = SKIP_SECOND;
        }
        if (down > best) {
          best = down;
          step = SKIP_FIRST;
        }
        if (local) {
          if (best < 0) {
            best = 0;
            step = STOP;
          } else if (best >= peak) {
            peak = best;
            peakCell = cell;
          }
        }
        steps[cell] = step;
        table[cell++] = best;
        diagonal = above;
      }
    }
    this.end = local ? peakCell : cells - 1;
    return table[this.end];
  }

  protected override stepInto(cell: number): number {
    return this.steps[cell];
  }
}
