import { Aligner, GAP, type Scorer } from "../alignment/aligner";
import { GAP_SIGN } from "../alignment/multiple";
import { MOST_SEGMENTS, POSITIONS, soundIn } from "../correspondences/forms";
import { numberFeatures } from "../feature-names";
import type { Rows } from "../rows";
import { soundKind } from "../sounds/features";
import type { Reflex } from "./aligned-sets";
import type { Expectations } from "./expectations";
import type { Shelf } from "./word-stock";

/** Scores are log-odds against chance. */
export const FIT = numberFeatures([
  "whole",
  "perSound",
  /** The best run of columns, each counting the more the less usual its sound is beside its neighbours. */
  "stretch",
  "stretchShare",
]);

const MOST_COLUMNS = 2 * MOST_SEGMENTS;
/** Before anything is known: the chance that a sound has no counterpart, and that estimate's weight in columns. */
const UNMATCHED = 0.1;
const UNMATCHED_WEIGHT = 5;

const withColumns = new WeakMap<Rows, Rows>();

/** A shelf's words and then, as one more, the numbers of a prediction's columns, for an aligner to compare. */
function sequences(slots: Rows, columns: number): Rows {
  let rows = withColumns.get(slots);
  if (!rows) {
    rows = {
      offsets: new Uint32Array(slots.offsets.length + 1),
      values: new Uint32Array(slots.values.length + MOST_COLUMNS),
    };
    rows.offsets.set(slots.offsets);
    rows.values.set(slots.values);
    rows.values.set([...Array(MOST_COLUMNS).keys()], slots.values.length);
    withColumns.set(slots, rows);
  }
  const offsets = rows.offsets.slice();
  offsets[slots.offsets.length] = slots.values.length + columns;
  return { offsets, values: rows.values };
}

/** What a set's word should sound like in one language: for each column, the chance of each sound and of none. */
export class PredictedWord {
  private readonly columns: Float32Array[];
  private readonly aligner: Aligner;
  private readonly sequences: Rows;
  private readonly length: number;

  constructor(
    correspondences: Reflex[][],
    private readonly shelf: Shelf,
    expectations: Expectations,
  ) {
    const isSound = ({ sound }: Reflex) => sound !== GAP_SIGN && soundKind(sound) !== "tone";
    this.columns = correspondences
      .filter((reflexes) => reflexes.some(isSound))
      .slice(0, MOST_COLUMNS)
      .map((reflexes) => combine(reflexes.map((reflex) => expectations.chances(reflex, shelf))));
    this.length = this.columns.reduce((sum, chances) => sum + 1 - chances[chances.length - 1], 0);
    this.sequences = sequences(shelf.forms.slots, this.columns.length);
    this.aligner = new Aligner(this.sequences, this.tabulate(expectations), "global");
  }

  private tabulate({ concordance }: Expectations): Scorer {
    const { language, forms } = this.shelf;
    const [{ sounds, shares }] = forms.inventories;
    const width = sounds.length * POSITIONS;
    const matches = new Float32Array(this.columns.length * width);
    this.columns.forEach((chances, column) => {
      for (let y = 0, at = column * width; y < sounds.length; y++, at += POSITIONS)
        matches.fill(Math.log(chances[y] / shares[y]), at, at + POSITIONS);
    });
    const unmatched = sounds.map((sound) => {
      const { seen, unmatched } = concordance.gapsFacing({ language, sound });
      return Math.log((unmatched + UNMATCHED_WEIGHT * UNMATCHED) / (seen + UNMATCHED_WEIGHT));
    });
    return {
      matches,
      firstGaps: Float32Array.from(this.columns, (chances) => Math.log(chances[sounds.length])),
      secondGaps: new Float32Array(width).map((_, slot) => unmatched[soundIn(slot)]),
    };
  }

  /** The fit of the whole word at a place on the shelf. */
  score(place: number): number {
    return this.aligner.score(this.shelf.words.length, place);
  }

  /** Fills `out` in the order of FIT. */
  describe(place: number, out: Float32Array): void {
    const { aligner } = this;
    const { matches, firstGaps, secondGaps } = aligner.scorer;
    const { values, offsets } = this.sequences;
    const { surprisal, inventories } = this.shelf.forms;
    const length = offsets[place + 1] - offsets[place];
    out[FIT.whole] = aligner.align(this.shelf.words.length, place);
    out[FIT.perSound] = (2 * out[FIT.whole]) / (length + this.length);
    out[FIT.stretch] = out[FIT.stretchShare] = 0;
    for (let k = 0, run = 0, matched = 0; k < aligner.length; k++) {
      const [i, j] = [aligner.first[k], aligner.second[k]];
      if (i === GAP) run += secondGaps[values[j]];
      else if (j === GAP) run += firstGaps[values[i]];
      else {
        const share = inventories[0].shares[soundIn(values[j])];
        run += matches[values[i] * secondGaps.length + values[j]] + Math.log(share) + surprisal[j];
        matched++;
      }
      if (run < 0) run = matched = 0;
      if (run <= out[FIT.stretch]) continue;
      out[FIT.stretch] = run;
      out[FIT.stretchShare] = Math.min(1, matched / Math.min(length, this.length));
    }
  }
}

/** Related languages are not independent witnesses, so n of them count for the square root of n. */
function combine(witnesses: Float32Array[]): Float32Array {
  const power = witnesses.length ** -0.5;
  const chances = witnesses[0].map((_, y) =>
    Math.exp(power * witnesses.reduce((sum, witness) => sum + Math.log(witness[y]), 0)),
  );
  const total = chances.reduce((sum, chance) => sum + chance);
  return chances.map((chance, y) => {
    const mean = witnesses.reduce((sum, witness) => sum + witness[y], 0) / witnesses.length;
    return (chance / total + mean) / 2;
  });
}
