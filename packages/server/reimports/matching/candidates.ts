// Which unpaired entries may be the same, short of having the same text.
import { groupBy } from "@etymon/engine/basics/maps";
import type { SourceState } from "../source-state";
import { ALIKE, fold, type Likeness, likeness } from "./likeness";
import { lookAlikes } from "./look-alikes";
import { corrected, type OldEntry, type Pairing } from "./pairing";

/** The same definition under a wholly different form just reaches this. */
const WORTH_ASKING = 0.44;
const CLOSE = 0.7;
/** By how much a close candidate must lead every rival to be clear. */
export const LEAD = 0.08;

export interface Candidate extends Likeness {
  old: OldEntry;
  incoming: SourceState;
  /** The two have the same key, in a stretch of the file where keys have not shifted. */
  hasKey: boolean;
}

const isWorthAsking = ({ score, hasKey, old }: Candidate) => score >= WORTH_ASKING || (hasKey && !old.retired);
export const isAlike = ({ form, gloss }: Likeness) => form >= ALIKE && gloss >= ALIKE;
export const isClose = (candidate: Likeness) => isAlike(candidate) && candidate.score >= CLOSE;

/** Tells by how much a candidate leads the best other one for either of its two entries. */
export function leads(lists: Candidate[][]): (candidate: Candidate, own: Candidate[]) => number {
  const bestTwo = new Map<SourceState, Candidate[]>();
  for (const candidate of lists.flat()) {
    const suitors = [...(bestTwo.get(candidate.incoming) ?? []), candidate];
    bestTwo.set(candidate.incoming, suitors.sort((a, b) => b.score - a.score).slice(0, 2));
  }
  return (candidate, own) => {
    const rivals = [...own, ...(bestTwo.get(candidate.incoming) ?? [])].filter((other) => other !== candidate);
    return candidate.score - Math.max(0, ...rivals.map(({ score }) => score));
  };
}

/** The recognised entries whose keys have changed, and those to which such a one is the nearest, above or below. */
function amongShiftedKeys({ incoming, oldOf }: Pairing, lists: Candidate[][]): Set<SourceState> {
  // Where every form is respelt no row is paired yet, and only clear resemblances show the shift.
  const recognised = new Map(oldOf);
  const lead = leads(lists);
  for (const list of lists) {
    const [first] = list;
    if (first && isClose(first) && lead(first, list) >= LEAD) recognised.set(first.incoming, first.old);
  }
  const shifted = new Set<SourceState>();
  for (const entries of [incoming, incoming.toReversed()]) {
    let hasShifted = false;
    for (const entry of entries) {
      const old = recognised.get(entry);
      const follows = hasShifted;
      if (old && !old.retired) hasShifted = old.source.key !== entry.key;
      if (follows || hasShifted) shifted.add(entry);
    }
  }
  return shifted;
}

/** For each unpaired old entry, the unpaired new ones that resemble it or have its key, likeliest first. */
export function findCandidates(pairing: Pairing): Candidate[][] {
  const incoming = pairing.incomingLeft();
  const folded = incoming.map(fold);
  const search = lookAlikes(folded);
  const placesByKey = groupBy([...incoming.keys()], (place) => incoming[place].key);
  const lists = pairing.oldLeft().map((old) => {
    const texts = (old.correction ? [old.source, corrected(old)] : [old.source]).map(fold);
    const keyed = placesByKey.get(old.source.key ?? "");
    const keyPlace = keyed?.length === 1 ? keyed : [];
    return [...new Set([...keyPlace, ...texts.flatMap(search)])]
      .map((place) => {
        const [best] = texts.map((text) => likeness(text, folded[place])).sort((a, b) => b.score - a.score);
        return { old, incoming: incoming[place], hasKey: place === keyPlace[0], ...best };
      })
      .filter(isWorthAsking)
      .sort((a, b) => b.score - a.score);
  });
  const shifted = amongShiftedKeys(pairing, lists);
  for (const candidate of lists.flat()) candidate.hasKey &&= !shifted.has(candidate.incoming);
  return lists.map((list) => list.filter(isWorthAsking));
}
