import { type Aligner, GAP } from "../../alignment/aligner";
import { numberFeatures } from "../../basics/feature-names";
import { groupByKey } from "../../basics/group-by-key";
import { row } from "../../basics/rows";
import { encodeForms } from "../../correspondences/forms";
import { classScore } from "../../sounds/sound-class";
import type { Wordlist } from "../wordlist";

/** Of an alignment. Where sounds are weighed, it is by their surprisal, so that common affixes count for little. */
export const COLUMNS = numberFeatures([
  /** The shares of columns with the same segment, and with a gap. */
  "same",
  "gaps",
  /** Weighed: the mean likeness of classes, the share that is lost, and the log of all that is alike. */
  "alike",
  "lost",
  "shared",
  /** The likeness of the first two columns that have a consonant (after Turchin, Peiros and Gell-Mann 2010). */
  "consonants",
  /** Weighed: the run of columns that is most alike beyond what is usual, and that which is least. */
  "bestRun",
  "worstRun",
]);

/** How unexpected each segment of the pieces is in its language (after Dellert 2018). */
function measureSurprisal({ pieces, segments, wordOf, languages }: Wordlist): Float32Array {
  const byLanguage = groupByKey(Array.from(wordOf, (word) => languages[word]));
  const { offsets } = pieces;
  const spell = (piece: number) => Array.from(row({ offsets, values: segments }, piece), String);
  const forms = encodeForms(byLanguage.map((own) => own.map(spell)));
  const surprisal = new Float32Array(segments.length);
  for (const [form, piece] of byLanguage.flat().entries())
    surprisal.set(forms.surprisal.subarray(forms.slots.offsets[form], forms.slots.offsets[form + 1]), offsets[piece]);
  return surprisal;
}

export class Information {
  readonly surprisal: Float32Array;
  /** Of two letters: 1 for one class, down to 0. */
  private readonly likeness: Float32Array;
  private readonly consonants: Uint8Array;

  constructor(private readonly wordlist: Wordlist) {
    const classes = wordlist.alphabet.map(({ soundClass }) => soundClass);
    this.surprisal = measureSurprisal(wordlist);
    this.likeness = Float32Array.from(
      classes.flatMap((a) => classes.map((b) => (a === b ? 1 : Math.max(0, classScore(a, b)) / 10))),
    );
    this.consonants = Uint8Array.from(classes, (a) => +(classScore(a, a) === 10));
  }

  /** Of the sounds at two positions of the pieces. */
  likenessOf(x: number, y: number): number {
    const { values } = this.wordlist.pieces;
    return this.likeness[values[x] * this.consonants.length + values[y]];
  }

  /** Describes the aligner's last alignment of two pieces, in the order of COLUMNS from `start`. */
  weigh({ first, second, length }: Aligner, out: Float32Array, start: number): void {
    const { surprisal, consonants } = this;
    const { segments, pieces } = this.wordlist;
    let all = 0.1;
    let alike = 0;
    let lost = 0;
    let seen = 0;
    let rising = 0;
    let falling = 0;
    for (let column = 0; column < length; column++) {
      const x = first[column] === GAP ? second[column] : first[column];
      const y = second[column] === GAP ? first[column] : second[column];
      const gap = x === y;
      const weight = (surprisal[x] + surprisal[y]) / 2;
      const match = gap ? 0 : this.likenessOf(x, y);
      all += weight;
      alike += weight * match;
      rising = Math.max(0, rising + weight * (match - 0.5));
      falling = Math.max(0, falling - weight * (match - 0.5));
      out[start + COLUMNS.bestRun] = Math.max(out[start + COLUMNS.bestRun], rising);
      out[start + COLUMNS.worstRun] = Math.max(out[start + COLUMNS.worstRun], falling);
      if (gap) {
        lost += weight;
        out[start + COLUMNS.gaps] += 1 / length;
      } else if (segments[x] === segments[y]) out[start + COLUMNS.same] += 1 / length;
      if (consonants[pieces.values[x]] | consonants[pieces.values[y]] && seen++ < 2)
        out[start + COLUMNS.consonants] += match;
    }
    out[start + COLUMNS.alike] = alike / all;
    out[start + COLUMNS.lost] = lost / all;
    out[start + COLUMNS.shared] = Math.log1p(alike);
  }
}
