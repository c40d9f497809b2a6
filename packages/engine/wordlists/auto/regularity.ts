import { type Aligner, GAP } from "../../alignment/aligner";
import type { Wordlist } from "../wordlist";

/** Added to each count, so that rare sounds say little. */
const SMOOTHING = 0.3;

/** The correspondences between the very segments of two languages, counted over alignments that are probably right. */
export class Regularity {
  private readonly gap: number;
  private readonly counts = new Map<number, number>();
  private readonly firsts: Float64Array;
  private readonly seconds: Float64Array;
  private total = 0;
  private readonly alignments: { cells: number[]; weight: number }[] = [];

  constructor(private readonly wordlist: Wordlist) {
    this.gap = wordlist.segments.reduce((most, segment) => Math.max(most, segment + 1), 0);
    this.firsts = new Float64Array(this.gap + 1);
    this.seconds = new Float64Array(this.gap + 1);
  }

  clear(): void {
    this.counts.clear();
    this.firsts.fill(0);
    this.seconds.fill(0);
    this.total = 0;
    this.alignments.length = 0;
  }

  /** Counts the aligner's last alignment of two pieces. */
  add({ first, second, length }: Aligner, weight: number): void {
    const { segments } = this.wordlist;
    const cells = [];
    for (let column = 0; column < length; column++) {
      const a = first[column] === GAP ? this.gap : segments[first[column]];
      const b = second[column] === GAP ? this.gap : segments[second[column]];
      const cell = a * (this.gap + 1) + b;
      cells.push(cell);
      if (weight === 0) continue;
      this.counts.set(cell, (this.counts.get(cell) ?? 0) + weight);
      this.firsts[a] += weight;
      this.seconds[b] += weight;
      this.total += weight;
    }
    this.alignments.push({ cells, weight });
  }

  /** What the other alignments say of the columns of the one that was added as this number. */
  judge(number: number) {
    const { cells, weight } = this.alignments[number];
    const sums = { odds: 0, leastOdds: Infinity, firstOdds: 0, share: 0, same: 0, gaps: 0 };
    for (let column = 0; column < cells.length; column++) {
      const a = Math.floor(cells[column] / (this.gap + 1));
      const b = cells[column] % (this.gap + 1);
      const others = Math.max(0, (this.counts.get(cells[column]) ?? 0) - weight);
      const chances = Math.max(0, (this.firsts[a] - weight) * (this.seconds[b] - weight));
      const odds = Math.log((others + SMOOTHING) / (chances / (this.total + 1) + SMOOTHING));
      if (column === 0) sums.firstOdds = odds;
      sums.leastOdds = Math.min(sums.leastOdds, odds);
      sums.odds += odds / cells.length;
      sums.share += others / (Math.sqrt(chances) + 1) / cells.length;
      sums.same += +(a === b) / cells.length;
      sums.gaps += +(a === this.gap || b === this.gap) / cells.length;
    }
    return sums;
  }
}
