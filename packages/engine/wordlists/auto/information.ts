import { type Aligner, GAP } from "../../alignment/aligner";
import { sumBy } from "../../basics/arithmetic";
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

export const KIND = { other: 0, consonant: 1, tone: 2 };

export class Information {
  /** Per segment of the pieces; the second has values of KIND. */
  readonly surprisal: Float32Array;
  readonly kinds: Uint8Array;
  /** Per piece, how many it has. */
  readonly tones: Uint32Array;
  /** Of two letters: 1 for one class, down to 0. */
  private readonly likeness: Float32Array;

  constructor(private readonly wordlist: Wordlist) {
    const { alphabet, pieces, wordOf } = wordlist;
    const classes = alphabet.map(({ soundClass }) => soundClass);
    this.surprisal = measureSurprisal(wordlist);
    this.likeness = Float32Array.from(
      classes.flatMap((a) => classes.map((b) => (a === b ? 1 : Math.max(0, classScore(a, b)) / 10))),
    );
    const ofLetter = alphabet.map(({ soundClass, position }) =>
      position === "T" ? KIND.tone : classScore(soundClass, soundClass) === 10 ? KIND.consonant : KIND.other,
    );
    this.kinds = Uint8Array.from(pieces.values, (letter) => ofLetter[letter]);
    this.tones = wordOf.map((_, piece) => sumBy(row(pieces, piece), (letter) => +(ofLetter[letter] === KIND.tone)));
  }

  /** Of the sounds at two positions of the pieces. */
  likenessOf(x: number, y: number): number {
    const { pieces, alphabet } = this.wordlist;
    return this.likeness[pieces.values[x] * alphabet.length + pieces.values[y]];
  }

  /** Describes the aligner's last alignment of two pieces, in the order of COLUMNS from `start`. */
  weigh({ first, second, length }: Aligner, out: Float32Array, start: number): void {
    const { surprisal, kinds } = this;
    const { segments } = this.wordlist;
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
      if ((kinds[x] === KIND.consonant || kinds[y] === KIND.consonant) && seen++ < 2)
        out[start + COLUMNS.consonants] += match;
    }
    out[start + COLUMNS.alike] = alike / all;
    out[start + COLUMNS.lost] = lost / all;
    out[start + COLUMNS.shared] = Math.log1p(alike);
  }
}
