import { ALINE_BEST, ALINE_SKIP } from "../alignment/aline";
import { ALINE_FILTER, type Forms } from "./forms";

/** Scores are kept in half points, which makes them whole numbers. */
const SCALE = 2;
const SKIP_COST = -ALINE_SKIP * SCALE;
const NEEDED_PER_SOUND = (ALINE_FILTER * ALINE_BEST * SCALE) / 2;

/** Without a branch, which the processor would guess wrong half the time. */
const larger = (x: number, y: number) => (x - ((x - y) & ((x - y) >> 31))) | 0;

/**
 * `FormComparer.alignmentScore`, tuned for the filter, which meets every pair and stops nine in ten. It works in whole
 * numbers, keeps the rows of the sounds that a word shares with the word before it, and stops at the row from which
 * even perfect matches could not pass. A cell holds its score plus the cost of skipping every sound so far, so that
 * skips are free.
 */
export class AlineFilter {
  /** For each position in a word, the most that the sounds from there on can add. */
  private readonly potential: Int32Array;
  /** Each sound's score against each sound of the focus. */
  private readonly matches: Int32Array;
  private readonly table: Int32Array;
  /** For each row, its sound, its best score, and the best score in it or above it. */
  private readonly rowSounds: Int32Array;
  private readonly rowBest: Int32Array;
  private readonly peaks: Int32Array;
  private knownRows = 0;
  private width = 0;

  constructor(private readonly forms: Forms) {
    const { offsets, values } = forms.sounds;
    const soundCount = forms.isConsonant.length;
    const bestMatch = Array.from({ length: soundCount }, (_, sound) =>
      Math.max(0, ...forms.scorer.matches.subarray(sound * soundCount, (sound + 1) * soundCount)),
    );
    this.potential = new Int32Array(values.length);
    let longest = 0;
    for (let word = 0; word + 1 < offsets.length; word++) {
      longest = Math.max(longest, offsets[word + 1] - offsets[word]);
      for (let at = offsets[word + 1] - 1, sum = 0; at >= offsets[word]; at--)
        this.potential[at] = sum += SCALE * bestMatch[values[at]];
    }
    this.matches = new Int32Array(soundCount * longest);
    this.table = new Int32Array((longest + 1) * longest);
    this.rowSounds = new Int32Array(longest);
    this.rowBest = new Int32Array(longest + 1);
    this.peaks = new Int32Array(longest + 1);
  }

  focus(a: number): void {
    const { sounds, scorer, isConsonant } = this.forms;
    const start = sounds.offsets[a];
    this.width = sounds.offsets[a + 1] - start;
    this.knownRows = 0;
    this.table.fill(0, 0, this.width);
    for (let sound = 0, at = 0; sound < isConsonant.length; sound++)
      for (let j = 0; j < this.width; j++)
        this.matches[at++] =
          SCALE * scorer.matches[sound * isConsonant.length + sounds.values[start + j]] + 2 * SKIP_COST;
  }

  /** The normalised score of the focus with word b if that passes the filter, and otherwise 0. */
  score(b: number): number {
    const { table, matches, rowSounds, rowBest, peaks, potential, width, knownRows } = this;
    const { offsets, values } = this.forms.sounds;
    const start = offsets[b] | 0;
    const rows = (offsets[b + 1] - start) | 0;
    const needed = (NEEDED_PER_SOUND * (rows + width)) | 0;

    let i = 0;
    while (i < rows && i < knownRows && rowSounds[i] === values[start + i]) i++;
    while (i < rows && rowBest[i] + potential[start + i] > larger(needed, peaks[i])) {
      const sound = values[start + i] | 0;
      rowSounds[i] = sound;
      let above = Math.imul(i++, width);
      let match = Math.imul(sound, width);
      let skipped = Math.imul(i, SKIP_COST);
      let best = -skipped | 0;
      let diagonal = 0;
      let cell = 0;
      for (const end = above + width; above < end; above++) {
        const upper = table[above];
        cell = larger(cell, larger(upper, (diagonal + matches[match++]) | 0));
        table[above + width] = cell;
        diagonal = upper;
        skipped = (skipped + SKIP_COST) | 0;
        best = larger(best, (cell - skipped) | 0);
      }
      rowBest[i] = best;
      peaks[i] = larger(peaks[i - 1], best);
      this.knownRows = i;
    }
    return peaks[i] > needed ? (2 * peaks[i]) / (SCALE * ALINE_BEST * (rows + width)) : 0;
  }
}
