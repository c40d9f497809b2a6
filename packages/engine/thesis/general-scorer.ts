import { AlineFilter } from "./aline-filter";
import { FormComparer } from "./forms";
import { MeaningComparer } from "./meaning-comparer";
import { FEATURES, type Feature, type Lexicon } from "./pair-features";
import { bitOf, OVERLAPS } from "./token-relations";
import type { Weights } from "./train-general";

export const REJECTED = Number.NEGATIVE_INFINITY;

const CONTENT_OVERLAP = bitOf("contentOverlap");

/**
 * The general model's score, for the pairs that pass the filter and a threshold. It starts from the best score that a
 * pair could have, puts in the true value of one feature after another, the cheap ones first, and gives up as soon as
 * the threshold is out of reach. So it accepts just the pairs that computing every feature would.
 */
export class GeneralScorer {
  private readonly filter: AlineFilter;
  private readonly forms: FormComparer;
  private readonly meanings: MeaningComparer;
  private readonly stopShare: Float64Array;
  private readonly weights: Record<Feature, number>;
  /** The most that a feature from 0 to 1 can add. */
  private readonly most: Record<Feature, number>;
  /** For each combination of overlaps, its score with the bias and with every feature yet to be bounded at its best. */
  private readonly starts: Float64Array;
  private focusStopShare = 0;

  constructor(
    lexicon: Lexicon,
    weights: Weights,
    private readonly threshold: number,
  ) {
    this.filter = new AlineFilter(lexicon.forms);
    this.forms = new FormComparer(lexicon.forms);
    this.meanings = new MeaningComparer(lexicon.meanings);
    this.stopShare = lexicon.meanings.stopShare;
    const table = (value: (weight: number) => number) =>
      Object.fromEntries(FEATURES.map((name) => [name, value(weights[name] ?? 0)])) as Record<Feature, number>;
    this.weights = table((weight) => weight);
    this.most = table((weight) => Math.max(weight, 0));
    const { consonantMatch, cosine, contentCosine } = this.most;
    const unbounded = weights.bias + consonantMatch + cosine + contentCosine;
    this.starts = new Float64Array(1 << OVERLAPS.length).map((_, bits) =>
      OVERLAPS.reduce((sum, name) => (bits & bitOf(name) ? sum + this.weights[name] : sum), unbounded),
    );
  }

  focus(a: number): void {
    this.filter.focus(a);
    this.forms.focus(a);
    this.meanings.focus(a);
    this.focusStopShare = this.stopShare[a];
  }

  /** The score of the focus with word b, or REJECTED. */
  score(b: number): number {
    const alignment = this.filter.score(b);
    return alignment > 0 ? this.refine(b, alignment) : REJECTED;
  }

  private refine(b: number, alignment: number): number {
    const { weights, most, forms, meanings, threshold } = this;
    const overlaps = meanings.overlaps[b];
    // Senses with no content word in common can match in their stop words alone.
    const wordEditBound = overlaps & CONTENT_OVERLAP ? 1 : Math.min(this.focusStopShare, this.stopShare[b]);
    const ratio = forms.subsequenceRatio(b);
    let best =
      this.starts[overlaps] +
      weights.alignmentScore * alignment +
      (weights.subsequenceRatio + most.editSimilarity) * ratio +
      most.wordEditSimilarity * wordEditBound;
    if (best <= threshold) return REJECTED;
    best += weights.contentCosine * meanings.contentCosine(b) - most.contentCosine;
    if (best <= threshold) return REJECTED;
    best += weights.editSimilarity * forms.editSimilarity(b) - most.editSimilarity * ratio;
    if (best <= threshold) return REJECTED;
    if (wordEditBound > 0)
      best += weights.wordEditSimilarity * meanings.wordEditSimilarity(b) - most.wordEditSimilarity * wordEditBound;
    if (best <= threshold) return REJECTED;
    best += weights.cosine * meanings.cosine(b) - most.cosine;
    if (best <= threshold) return REJECTED;
    best += weights.consonantMatch * forms.consonantMatch(b) - most.consonantMatch;
    return best > threshold ? best : REJECTED;
  }
}
