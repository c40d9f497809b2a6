import { type Aligner, GAP } from "../../alignment/aligner";
import { rectify } from "../../auto/network";
import { sum } from "../../basics/arithmetic";
import { numberFeatures } from "../../basics/feature-names";
import { type Information, KIND } from "./information";

/** What the other concepts say of an alignment. A column's odds are the log of its count over what chance would give. */
export const REGULAR = numberFeatures([
  "meanOdds",
  "allOdds",
  "leastOdds",
  "firstOdds",
  "consonantOdds",
  "toneOdds",
  /** The mean, with columns weighed by their surprisal. */
  "tellingOdds",
  /** The mean share that a column has of its two sounds' counts. */
  "share",
]);

/** Added to each count, so that rare sounds say little. */
const SMOOTHING = 0.3;
/** However many synonyms a concept has, they teach as much as this many pairs. */
const MOST_PER_CONCEPT = 4;
/** A column is the numbers of its two sounds, their mean surprisal and their kind. */
const COLUMN = 4;

/** The correspondences between the sounds of two languages, counted over alignments that are probably right. */
export class Regularity {
  private readonly gap: number;
  /** The sounds in use, numbered anew for each two languages, so that their table stays small. */
  private readonly numbers: Int32Array[];
  private readonly totals: number[][] = [[], []];
  private total = 0;
  private counts = new Float64Array(0);
  private columns: number[] = [];
  /** Where each alignment's columns start, and the last one's end. */
  private starts = [0];

  constructor(
    /** For each segment of the pieces, what it is counted as. */
    private readonly sounds: Uint32Array,
    private readonly information: Information,
  ) {
    this.gap = sounds.reduce((most, sound) => Math.max(most, sound + 1), 0);
    this.numbers = [0, 1].map(() => new Int32Array(this.gap + 1));
  }

  clear(): void {
    for (const numbers of this.numbers) numbers.fill(-1);
    for (const totals of this.totals) totals.length = 0;
    [this.columns, this.starts] = [[], [0]];
  }

  private numberAt(side: number, at: number): number {
    const sound = at === GAP ? this.gap : this.sounds[at];
    const numbers = this.numbers[side];
    if (numbers[sound] < 0) numbers[sound] = this.totals[side].push(0) - 1;
    return numbers[sound];
  }

  /** Adds the aligner's last alignment of two pieces. */
  add({ first, second, length }: Aligner): void {
    const { surprisal, kinds } = this.information;
    for (let column = 0; column < length; column++) {
      const x = first[column] === GAP ? second[column] : first[column];
      const y = second[column] === GAP ? first[column] : second[column];
      this.columns.push(
        this.numberAt(0, first[column]),
        this.numberAt(1, second[column]),
        (surprisal[x] + surprisal[y]) / 2,
        Math.max(kinds[x], kinds[y]),
      );
    }
    this.starts.push(this.columns.length);
  }

  /**
   * Counts the correspondences anew, with a weight for each alignment, and describes each alignment by those of the
   * other concepts: variants of one word would vouch for each other. Concept c has the alignments from `concepts[c]` up
   * to `concepts[c + 1]`. Each gets the features of REGULAR in its row, from `offset`.
   */
  judge(weights: Float64Array, concepts: number[], out: { rows: Float32Array; width: number }, offset: number): void {
    const [firsts, seconds] = this.totals.map((totals) => totals.fill(0));
    [this.total, this.counts] = [0, new Float64Array(firsts.length * seconds.length)];
    const scales = concepts.slice(1).map((end, c) => {
      const many = end - concepts[c] > MOST_PER_CONCEPT;
      const scale = many ? Math.min(1, MOST_PER_CONCEPT / sum(weights.subarray(concepts[c], end))) : 1;
      this.count(weights, concepts[c], end, scale);
      return scale;
    });
    scales.forEach((scale, c) => {
      this.count(weights, concepts[c], concepts[c + 1], -scale);
      for (let n = concepts[c]; n < concepts[c + 1]; n++) this.describe(n, out.rows, n * out.width + offset);
      this.count(weights, concepts[c], concepts[c + 1], scale);
    });
  }

  private count(weights: Float64Array, from: number, to: number, scale: number): void {
    const { columns, starts, counts } = this;
    const firsts = this.totals[0];
    const seconds = this.totals[1];
    for (let alignment = from; alignment < to; alignment++) {
      const weight = scale * weights[alignment];
      if (weight === 0) continue;
      for (let at = starts[alignment]; at < starts[alignment + 1]; at += COLUMN) {
        const a = columns[at] | 0;
        const b = columns[at + 1] | 0;
        counts[a * seconds.length + b] += weight;
        firsts[a] += weight;
        seconds[b] += weight;
      }
      this.total += (weight * (starts[alignment + 1] - starts[alignment])) / COLUMN;
    }
  }

  private describe(alignment: number, out: Float32Array, offset: number): void {
    const { columns, counts, total } = this;
    const firsts = this.totals[0];
    const seconds = this.totals[1];
    const start = this.starts[alignment];
    const end = this.starts[alignment + 1];
    let allOdds = 0;
    let leastOdds = Infinity;
    let consonantOdds = 0;
    let consonants = 0.5;
    let toneOdds = 0;
    let tones = 0;
    let tellingOdds = 0;
    let telling = 1;
    let share = 0;
    for (let at = start; at < end; at += COLUMN) {
      const a = columns[at] | 0;
      const b = columns[at + 1] | 0;
      const others = rectify(counts[a * seconds.length + b]);
      const chances = rectify(firsts[a] * seconds[b]);
      const odds = Math.log((others + SMOOTHING) / (chances / (total + 1) + SMOOTHING));
      if (at === start) out[offset + REGULAR.firstOdds] = odds;
      if (odds < leastOdds) leastOdds = odds;
      allOdds += odds;
      if (columns[at + 3] === KIND.consonant) {
        consonantOdds += odds;
        consonants++;
      } else if (columns[at + 3] === KIND.tone) {
        toneOdds += odds;
        tones++;
      }
      tellingOdds += odds * columns[at + 2];
      telling += columns[at + 2];
      share += others / (Math.sqrt(chances) + 1);
    }
    const length = (end - start) / COLUMN;
    out[offset + REGULAR.meanOdds] = allOdds / length;
    out[offset + REGULAR.allOdds] = allOdds;
    out[offset + REGULAR.leastOdds] = leastOdds;
    out[offset + REGULAR.consonantOdds] = consonantOdds / consonants;
    out[offset + REGULAR.toneOdds] = toneOdds / Math.max(1, tones);
    out[offset + REGULAR.tellingOdds] = tellingOdds / telling;
    out[offset + REGULAR.share] = share / length;
  }
}
