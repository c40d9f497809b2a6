import { append } from "@etymon/engine/basics/maps";
import type { Folded } from "./likeness";

/** How many index entries one search may read, which is what keeps matching linear. */
const BUDGET = 250;
const FOUND = 8;

function cluesOf({ form, gloss, words }: Folded): Set<string> {
  const clues = new Set([`f${form}`, `g${gloss}`, ...words.map((word) => `w${word}`)]);
  const padded = ` ${form} `;
  for (let i = 0; i + 3 <= padded.length; i++) clues.add(`t${padded.slice(i, i + 3)}`);
  return clues;
}

/** Indexes entries, and gives a search for the places of the few that share most rare words and letters with another. */
export function lookAlikes(entries: Folded[]): (entry: Folded) => number[] {
  const index = new Map<string, number[]>();
  entries.forEach((entry, place) => {
    for (const clue of cluesOf(entry)) append(index, clue, place);
  });
  const weights = new Float64Array(entries.length);
  return (entry) => {
    const rarestFirst = [...cluesOf(entry)].map((clue) => index.get(clue) ?? []).sort((a, b) => a.length - b.length);
    const met: number[] = [];
    let budget = BUDGET;
    for (const places of rarestFirst) {
      const weight = Math.log(1 + entries.length / places.length);
      for (let i = 0; i < places.length && budget > 0; i++, budget--) {
        if (!weights[places[i]]) met.push(places[i]);
        weights[places[i]] += weight;
      }
    }
    const best: number[] = [];
    for (const place of met) {
      let rank = best.length;
      while (rank > 0 && weights[best[rank - 1]] < weights[place]) rank--;
      if (rank < FOUND) best.splice(rank, 0, place);
      if (best.length > FOUND) best.pop();
    }
    for (const place of met) weights[place] = 0;
    return best;
  };
}
