import { logistic } from "../auto/network";
import type { Level } from "../pipeline/settings";
import type { AlignedGroup } from "./aligned-sets";
import type { Expectations } from "./expectations";
import { WEIGHTS, Weigher } from "./weigher";
import type { Shelf, WordStock } from "./word-stock";

/** Best first. Chances are from 0 to 1. */
export interface Suggestions {
  /** The best few of each language searched. */
  candidates: { entry: number; chance: number }[];
  /** Sets of the concordance. */
  merges: { entries: number[]; chance: number }[];
}

/** Of each language, how many words are weighed in full, and how many of those are kept. */
const SHORTLIST = 32;
const KEPT = 8;
const MERGES_WEIGHED = 16;
const MERGES_KEPT = 5;
const MOST_WORDS_OF_MERGE = 24;
const LEAST_MERGE_CHANCE = 0.005;

const bestFirst = (a: { chance: number }, b: { chance: number }) => b.chance - a.chance;

/** The words and sets that might join a group. At word level only the languages that it lacks are searched. */
export function suggest(stock: WordStock, group: AlignedGroup, expectations: Expectations, level: Level): Suggestions {
  const { concordance } = expectations;
  const { taken } = WEIGHTS[level];
  const own = new Set(group.rows.map(({ entry }) => entry));
  const present = new Set(group.rows.map(({ language }) => language));
  const isFilled = ({ language }: Shelf) => level === "word" && present.has(language);
  const weigher = new Weigher(stock, group, expectations, level);

  function candidatesOn(shelf: Shelf) {
    const weighed = weigher.sift(shelf, SHORTLIST + own.size).flatMap((place) => {
      const entry = stock.entries[shelf.words[place]];
      const isTaken = concordance.setsWith(entry).length > 0;
      return own.has(entry) ? [] : { entry, odds: Math.exp(weigher.logOdds(shelf, place) + (isTaken ? taken : 0)) };
    });
    // A language has one reflex of a word, so there its candidates are rivals. It may have many of a root.
    const all = weighed.reduce((sum, { odds }) => sum + odds, 0);
    return weighed
      .sort((a, b) => b.odds - a.odds)
      .slice(0, KEPT)
      .map(({ entry, odds }) => ({ entry, chance: odds / (1 + (level === "word" ? all : odds)) }));
  }

  /** By average linkage, so that one look-alike does not bring in its whole set. */
  function chanceOfMerge(entries: number[]): number {
    const each = entries.slice(0, MOST_WORDS_OF_MERGE).flatMap((entry) => {
      const word = stock.wordOf[entry];
      const shelf = stock.shelves.find(({ language }) => language === stock.languages[word]) as Shelf;
      const place = shelf.words.indexOf(word);
      return place < 0 ? [] : weigher.logOdds(shelf, place) + (isFilled(shelf) ? 2 * taken : 0);
    });
    return logistic(each.reduce((sum, odds) => sum + odds, 0) / each.length + taken / 2);
  }

  /** At word level, a set that mostly repeats the group's languages is another word, however like it. */
  function isRival(entries: number[]): boolean {
    const repeated = entries.filter((entry) => present.has(stock.languages[stock.wordOf[entry]])).length;
    return level === "word" && 2 * repeated >= Math.min(entries.length, own.size);
  }

  const candidates = stock.shelves
    .filter((shelf) => !isFilled(shelf))
    .flatMap(candidatesOn)
    .sort(bestFirst);
  const merges = [...new Set(candidates.flatMap(({ entry }) => concordance.setsWith(entry)))]
    .slice(0, MERGES_WEIGHED)
    .map((set) => concordance.entriesOf(set))
    .filter((entries) => entries.length > 1 && !isRival(entries))
    .map((entries) => ({ entries, chance: chanceOfMerge(entries) }))
    .filter(({ chance }) => chance >= LEAST_MERGE_CHANCE)
    .sort(bestFirst)
    .slice(0, MERGES_KEPT);
  return { candidates, merges };
}
