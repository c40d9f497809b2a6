import { MEANING, MeaningComparer } from "../meaning/compare-meanings";
import type { Level } from "../pipeline/settings";
import { row } from "../rows";
import { type AlignedGroup, correspondencesOf, type Reflex } from "./aligned-sets";
import type { Expectations } from "./expectations";
import { PredictedWord } from "./predicted-word";
import type { Shelf, WordStock } from "./word-stock";

/**
 * Log-odds that a word belongs to a set, fitted by logistic regression on the training dictionaries; see
 * docs/evidence.md. `taken` is for a word that another set holds.
 */
export const WEIGHTS = {
  word: { bias: -1.3, fit: 0.3, fitPerSound: 1.1, vectors: 4.8, terms: 2.5, taken: -3.4 },
  root: { bias: -0.3, fit: 0.45, fitPerSound: 0.7, vectors: 5.1, terms: 1.5, taken: -2.3 },
} satisfies Record<Level, object>;

/** The weights expect a run to have taken the obvious cognates. This is added for a language that is in no set yet. */
const UNSEARCHED = 2.5;

/** In the first sifting, what sharing all of a definition is worth beside the fit of the sounds. */
const SIFTING_MEANING = 14;
const MOST_MEMBERS_COMPARED = 12;

/** Weighs words as further members of one group. */
export class Weigher {
  private readonly correspondences: Reflex[][];
  private readonly comparers: MeaningComparer[];
  private readonly predictions = new Map<Shelf, { word: PredictedWord; prior: number }>();
  /** By stem, its greatest weight in any member's definition. */
  private readonly stemWeights: Float32Array;
  private readonly likeness = new Float32Array(Object.keys(MEANING).length);

  constructor(
    private readonly stock: WordStock,
    group: AlignedGroup,
    private readonly expectations: Expectations,
    private readonly level: Level,
  ) {
    const { ofWord, weights, stems } = stock.meanings.terms;
    const step = Math.ceil(group.rows.length / MOST_MEMBERS_COMPARED);
    const words = group.rows.filter((_, i) => i % step === 0).map(({ entry }) => stock.wordOf[entry]);
    this.correspondences = correspondencesOf(group);
    this.stemWeights = new Float32Array(stems.length);
    this.comparers = words.map((word) => {
      row(ofWord, word).forEach((term, i) => {
        this.stemWeights[stems[term]] = Math.max(this.stemWeights[stems[term]], weights[ofWord.offsets[word] + i]);
      });
      const comparer = new MeaningComparer(stock.meanings);
      comparer.focus(word);
      return comparer;
    });
  }

  private predict(shelf: Shelf) {
    const { correspondences, expectations, level } = this;
    const predicted = this.predictions.get(shelf) ?? {
      // A root may have any affixes around it.
      word: new PredictedWord(correspondences, shelf, expectations, level === "root" ? "overlap" : "global"),
      prior:
        WEIGHTS[level].bias -
        Math.log(shelf.words.length) +
        (expectations.concordance.covers(shelf.language) ? 0 : UNSEARCHED),
    };
    this.predictions.set(shelf, predicted);
    return predicted;
  }

  /** Reads a whole shelf, and gives the places of the `count` words that most deserve a closer look. */
  sift(shelf: Shelf, count: number): number[] {
    const { stemWeights } = this;
    const { ofWord, weights, stems } = this.stock.meanings.terms;
    const predicted = this.predict(shelf).word;
    const best: { place: number; score: number }[] = [];
    for (let place = 0, least = -Infinity; place < shelf.words.length; place++) {
      const word = shelf.words[place];
      let shared = 0;
      for (let at = ofWord.offsets[word]; at < ofWord.offsets[word + 1]; at++)
        shared += weights[at] * stemWeights[stems[ofWord.values[at]]];
      const score = predicted.fit(place) + SIFTING_MEANING * Math.sqrt(Math.min(1, shared));
      if (score <= least) continue;
      best.splice(best.findLastIndex((other) => other.score >= score) + 1, 0, { place, score });
      if (best.length > count) least = (best.pop() as (typeof best)[number]).score;
    }
    return best.map(({ place }) => place);
  }

  /** The log-odds that the word at a place on a shelf belongs to the group, if no other set claims it. */
  logOdds(shelf: Shelf, place: number): number {
    const { likeness } = this;
    let [vectors, terms] = [0, 0];
    for (const comparer of this.comparers) {
      comparer.compare(shelf.words[place], likeness);
      vectors = Math.max(vectors, likeness[this.stock.meanings.vectors ? MEANING.vectors : MEANING.stems]);
      terms = Math.max(terms, likeness[MEANING.stems], likeness[MEANING.wordNet], likeness[MEANING.usedTogether]);
    }
    const weights = WEIGHTS[this.level];
    const { word, prior } = this.predict(shelf);
    const sounds = weights.fit * word.fit(place) + weights.fitPerSound * word.fitPerSound(place);
    return prior + sounds + weights.vectors * vectors + weights.terms * terms;
  }
}
