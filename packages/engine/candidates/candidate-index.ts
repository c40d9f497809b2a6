import { invertRows, type Rows } from "../basics/rows";
import type { Correspondences } from "../correspondences/correspondences";
import type { Forms } from "../correspondences/forms";
import type { Terms } from "../meaning/terms";
import { MOST_KEYS, type SoundClasses, shareClasses, soundKeys } from "./sound-keys";

/** The most entries of the index that one search reads, rarest keys first. This keeps a search's cost constant. */
const SOUND_VISITS = 1200;
const MEANING_VISITS = 300;
/** What sharing all of a definition is worth beside sharing all of a form. */
const MEANING_WEIGHT = 0.6;
const GRADES = 256;

/** Finds the words of a second language that share sounds or meaning with a word of a first, without visiting all. */
export class CandidateIndex {
  private readonly forms: Forms;
  private readonly classes: SoundClasses[];
  /** The second language's first word and its number of words. Below, its words are numbered from 0. */
  private readonly start: number;
  private readonly size: number;
  private readonly bits: number;
  private readonly bySound: Rows;
  private readonly byStem: Rows;
  /** Per word, the inverse length of its vector of sound keys, and of stems. */
  private readonly soundScales: Float32Array;
  private readonly stemScales: Float32Array;

  private readonly keys = new Uint32Array(MOST_KEYS);
  private readonly order = new Float64Array(MOST_KEYS);
  private readonly scores: Float32Array;
  private readonly touched = new Uint32Array(SOUND_VISITS + MEANING_VISITS);
  private touchedCount = 0;
  private readonly touchedScores = new Float32Array(this.touched.length);
  private readonly grades = new Uint32Array(GRADES);

  constructor(
    correspondences: Correspondences,
    private readonly terms: Terms,
  ) {
    const { forms, languages } = correspondences;
    this.forms = forms;
    this.classes = shareClasses(correspondences);
    this.start = forms.starts[languages[1]];
    this.size = forms.starts[languages[1] + 1] - this.start;
    this.bits = Math.min(22, Math.ceil(Math.log2(this.size)) + 7);
    this.scores = new Float32Array(this.size);
    const index = (count: number, keysOf: (word: number) => number) => {
      const offsets = new Uint32Array(this.size + 1);
      const values: number[] = [];
      for (let word = 0; word < this.size; word++) {
        for (let k = 0, keyCount = keysOf(this.start + word); k < keyCount; k++) values.push(this.keys[k]);
        offsets[word + 1] = values.length;
      }
      const scales = new Float32Array(this.size).map((_, word) => (offsets[word + 1] - offsets[word]) ** -0.5);
      return [invertRows({ offsets, values: Uint32Array.from(values) }, count), scales] as const;
    };
    [this.bySound, this.soundScales] = index(2 ** this.bits, (word) =>
      soundKeys(forms, word, this.classes[1], this.bits, this.keys),
    );
    [this.byStem, this.stemScales] = index(terms.stems.length, (word) => this.stemKeys(word));
  }

  private stemKeys(word: number): number {
    const { offsets, values } = this.terms.ofWord;
    for (let at = offsets[word]; at < offsets[word + 1]; at++)
      this.keys[at - offsets[word]] = this.terms.stems[values[at]];
    return offsets[word + 1] - offsets[word];
  }

  /** Fills `found` with the best candidates for a word of the first language, in no order. Returns their number. */
  search(word: number, found: Uint32Array): number {
    const { scores, touched, touchedScores, grades } = this;
    this.touchedCount = 0;
    const keyCount = soundKeys(this.forms, word, this.classes[0], this.bits, this.keys);
    this.visit(word, this.bySound, keyCount, this.soundScales, SOUND_VISITS, 1);
    this.visit(word, this.byStem, this.stemKeys(word), this.stemScales, MEANING_VISITS, MEANING_WEIGHT);

    const count = this.touchedCount;
    let top = 0;
    for (let t = 0; t < count; t++) {
      const score = scores[touched[t]];
      scores[touched[t]] = 0;
      touchedScores[t] = score;
      if (score > top) top = score;
    }
    const scale = (GRADES - 1) / top;
    grades.fill(0);
    for (let t = 0; t < count; t++) grades[(touchedScores[t] * scale) | 0]++;
    let lowest = GRADES - 1;
    let room = found.length;
    while (lowest > 0 && grades[lowest] < room) room -= grades[lowest--];
    let taken = 0;
    for (let t = 0; t < count; t++) {
      const grade = (touchedScores[t] * scale) | 0;
      if (grade > lowest || (grade === lowest && room-- > 0)) found[taken++] = this.start + touched[t];
    }
    return taken;
  }

  /** Credits the words that hold the keys in `this.keys`, the more the rarer the key. */
  private visit(
    word: number,
    { offsets, values }: Rows,
    keyCount: number,
    scales: Float32Array,
    visits: number,
    weight: number,
  ) {
    const { keys, scores, touched } = this;
    for (let k = 0; k < keyCount; k++) this.order[k] = (offsets[keys[k] + 1] - offsets[keys[k]]) * MOST_KEYS + k;
    const order = this.order.subarray(0, keyCount).sort();
    const unit = weight / Math.sqrt(keyCount) / Math.log(this.size + 1);
    let touchedCount = this.touchedCount;
    for (let k = 0, left = visits; k < keyCount && left > 0; k++) {
      const key = keys[order[k] % MOST_KEYS];
      const holders = offsets[key + 1] - offsets[key];
      if (holders === 0) continue;
      const credit = unit * Math.log((this.size + 1) / holders);
      // Of a list too long to read, each word reads another part, or all would find the same few.
      const read = Math.min(holders, left);
      const from = offsets[key] + (word % (holders - read + 1));
      for (let at = from; at < from + read; at++) {
        const other = values[at];
        // Whether a word is new cannot be foreseen, so it is written in any case, and only then counted.
        touched[touchedCount] = other;
        touchedCount += +(scores[other] === 0);
        scores[other] += credit * scales[other];
      }
      left -= read;
    }
    this.touchedCount = touchedCount;
  }
}
