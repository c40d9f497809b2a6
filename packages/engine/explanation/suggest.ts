import { numberFeatures } from "../feature-names";
import { MEANING, MeaningComparer } from "../meaning/compare-meanings";
import type { Level } from "../pipeline/settings";
import { row } from "../rows";
import { type AlignedGroup, correspondencesOf } from "./aligned-sets";
import type { Expectations } from "./expectations";
import { FIT, PredictedWord } from "./predicted-word";
import type { Shelf, WordStock } from "./word-stock";

export interface Suggestions {
  /** The best few of each language searched, best first. Chances are from 0 to 1. */
  candidates: { entry: number; chance: number }[];
  /** Sets of the concordance, best first. */
  merges: { entries: number[]; chance: number }[];
}

/** The likeness of meanings, as the best and the mean over the set's members. */
const LIKENESS = numberFeatures(["bestStems", "meanStems", "bestVectors", "bestCovered", "bestRelated"]);
const FEATURES = [...Object.keys(FIT), ...Object.keys(LIKENESS)];

export const WEIGHTS: Record<Level, Record<string, number>> = {
  word: {
    bias: -2,
    whole: 0.3,
    perSound: 2,
    stretch: 0.2,
    stretchShare: 0,
    bestStems: 2,
    meanStems: 2,
    bestVectors: 2,
    bestCovered: 1,
    bestRelated: 1,
    taken: -2,
  },
  root: {
    bias: -2,
    whole: 0.1,
    perSound: 1,
    stretch: 0.6,
    stretchShare: 0,
    bestStems: 2,
    meanStems: 2,
    bestVectors: 2,
    bestCovered: 1,
    bestRelated: 1,
    taken: -2,
  },
};

/** Of each language, how many words are weighed in full, and how many of those are kept. */
const SHORTLIST = 24;
const KEPT = 8;
/** In the first sifting, what sharing all of a definition is worth beside the fit of the sounds. */
const SIFTING_MEANING = 14;
const MOST_MEMBERS_COMPARED = 12;
const MOST_MERGES = 6;
const LEAST_MERGE_CHANCE = 0.01;

/** Weighs words as further members of one set. */
class Weigher {
  private readonly comparers: MeaningComparer[];
  private readonly predictions = new Map<Shelf, PredictedWord>();
  private readonly stemWeights: Float32Array;
  private readonly likeness = new Float32Array(Object.keys(MEANING).length);
  readonly values = new Float32Array(FEATURES.length);

  constructor(
    private readonly stock: WordStock,
    private readonly group: AlignedGroup,
    private readonly expectations: Expectations,
    private readonly level: Level,
  ) {
    const { ofWord, weights, stems } = stock.meanings.terms;
    const step = Math.ceil(group.rows.length / MOST_MEMBERS_COMPARED);
    const words = group.rows.filter((_, i) => i % step === 0).map(({ entry }) => stock.wordOf[entry]);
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

  private predict(shelf: Shelf): PredictedWord {
    const predicted =
      this.predictions.get(shelf) ?? new PredictedWord(correspondencesOf(this.group), shelf, this.expectations);
    this.predictions.set(shelf, predicted);
    return predicted;
  }

  /** Reads a whole shelf, and gives the places of the words that deserve a closer look. */
  sift(shelf: Shelf): number[] {
    const { stemWeights } = this;
    const { ofWord, weights, stems } = this.stock.meanings.terms;
    const predicted = this.predict(shelf);
    const room = SHORTLIST + this.group.rows.filter(({ language }) => language === shelf.language).length;
    const best: { place: number; score: number }[] = [];
    for (let place = 0, least = -Infinity; place < shelf.words.length; place++) {
      const word = shelf.words[place];
      let shared = 0;
      for (let at = ofWord.offsets[word]; at < ofWord.offsets[word + 1]; at++)
        shared += weights[at] * stemWeights[stems[ofWord.values[at]]];
      const score = predicted.score(place) + SIFTING_MEANING * Math.sqrt(Math.min(1, shared));
      if (score <= least) continue;
      best.splice(best.findLastIndex((other) => other.score >= score) + 1, 0, { place, score });
      if (best.length > room) least = (best.pop() as (typeof best)[number]).score;
    }
    return best.map(({ place }) => place);
  }

  /** The odds that the word at a place on a shelf belongs to the set, if nothing else claims either. */
  odds(shelf: Shelf, place: number): number {
    const { values, likeness, comparers } = this;
    this.predict(shelf).describe(place, values);
    const meaning = values.subarray(Object.keys(FIT).length).fill(0);
    const raise = (feature: number, value: number) => {
      meaning[feature] = Math.max(meaning[feature], value);
    };
    for (const comparer of comparers) {
      comparer.compare(shelf.words[place], likeness);
      meaning[LIKENESS.meanStems] += likeness[MEANING.stems] / comparers.length;
      raise(LIKENESS.bestStems, likeness[MEANING.stems]);
      raise(LIKENESS.bestVectors, likeness[this.stock.meanings.vectors ? MEANING.vectors : MEANING.stems]);
      raise(LIKENESS.bestCovered, likeness[MEANING.moreCovered]);
      raise(
        LIKENESS.bestRelated,
        Math.max(likeness[MEANING.stems], likeness[MEANING.wordNet], likeness[MEANING.usedTogether]),
      );
    }
    const weights = WEIGHTS[this.level];
    return (
      Math.exp(FEATURES.reduce((sum, name, f) => sum + weights[name] * values[f], weights.bias)) / shelf.words.length
    );
  }
}

/** The words and sets that might join a group. At word level only the languages that it lacks are searched. */
export function suggest(stock: WordStock, group: AlignedGroup, expectations: Expectations, level: Level): Suggestions {
  const { concordance } = expectations;
  const own = new Set(group.rows.map(({ entry }) => entry));
  const present = new Set(group.rows.map(({ language }) => language));
  const weigher = new Weigher(stock, group, expectations, level);

  const candidates = stock.shelves
    .filter((shelf) => level === "root" || !present.has(shelf.language))
    .flatMap((shelf) => {
      const weighed = weigher
        .sift(shelf)
        .map((place) => ({ place, entry: stock.entries[shelf.words[place]] }))
        .filter(({ entry }) => !own.has(entry))
        .map(({ place, entry }) => {
          const taken = concordance.setsWith(entry).length > 0;
          return {
            entry,
            odds: weigher.odds(shelf, place) * (taken ? Math.exp(WEIGHTS[level].taken) : 1),
          };
        })
        .sort((a, b) => b.odds - a.odds || a.entry - b.entry);
      // A language has one reflex of a word, so there its candidates are rivals; it may have many of a root.
      const all = weighed.reduce((sum, { odds }) => sum + odds, 0);
      return weighed
        .slice(0, KEPT)
        .map(({ entry, odds }) => ({ entry, chance: odds / (1 + (level === "word" ? all : odds)) }));
    })
    .sort((a, b) => b.chance - a.chance || a.entry - b.entry);

  const logOddsOf = (entry: number) => {
    const word = stock.wordOf[entry];
    const shelf = stock.shelves.find(({ language }) => language === stock.languages[word]) as Shelf;
    const place = shelf.words.indexOf(word);
    if (place < 0) return [];
    const rival = level === "word" && present.has(shelf.language) ? WEIGHTS.word.taken : 0;
    return Math.log(weigher.odds(shelf, place)) + rival;
  };
  const near = candidates.flatMap(({ entry }) => concordance.setsWith(entry).slice(-1));
  const merges = [...new Set(near)]
    .slice(0, 2 * MOST_MERGES)
    .map((set) => {
      const entries = concordance.entriesOf(set);
      const each = entries.slice(0, 2 * MOST_MEMBERS_COMPARED).flatMap(logOddsOf);
      const mean = each.reduce((sum, odds) => sum + odds, 0) / each.length;
      return { entries, chance: 1 / (1 + Math.exp(-mean)) };
    })
    .filter(({ chance }) => chance >= LEAST_MERGE_CHANCE)
    .sort((a, b) => b.chance - a.chance)
    .slice(0, MOST_MERGES);
  return { candidates, merges };
}
