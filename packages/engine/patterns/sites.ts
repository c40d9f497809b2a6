import type { Concordance, NumberedReflex, Occurrence } from "../explanation/concordance";
import { byLanguage, type WordPosition } from "./judged-sounds";
import { positionsOf } from "./positions";

/** A column of an aligned set in which two or more languages face each other. */
export interface Site extends Occurrence {
  reflexes: NumberedReflex[];
  /** The same in order of language. Sites that have the same reflexes share this list. */
  kind: NumberedReflex[];
  position: WordPosition;
  /** Whether people have accepted its set. */
  accepted: boolean;
}

/** A concordance's sets never change, so their sites are found once and not after every edit. */
const found = new WeakMap<Concordance, { bySet: Site[][]; kinds: Map<string, NumberedReflex[]> }>();

/** The sites of the sets that a concordance counts, set after set. */
export function sitesOf(concordance: Concordance, isAccepted: (set: number) => boolean): Site[] {
  const { bySet, kinds } = found.get(concordance) ?? { bySet: [], kinds: new Map() };
  found.set(concordance, { bySet, kinds });
  function kindOf(reflexes: NumberedReflex[]): NumberedReflex[] {
    const inOrder = reflexes.toSorted((a, b) => byLanguage(a, b) || a.number - b.number);
    const key = inOrder.map(({ number }) => number).join();
    const kind = kinds.get(key) ?? inOrder;
    kinds.set(key, kind);
    return kind;
  }
  function find(set: number, accepted: boolean): Site[] {
    const columns = concordance.columnsOf(set);
    const positions = positionsOf(columns);
    return columns.flatMap((reflexes, column) =>
      reflexes.some(({ language }) => language !== reflexes[0].language)
        ? { set, column, reflexes, kind: kindOf(reflexes), position: positions[column], accepted }
        : [],
    );
  }
  const sites: Site[] = [];
  for (const set of concordance.countedSets()) {
    const accepted = isAccepted(set);
    if (bySet[set]?.[0]?.accepted !== accepted) bySet[set] = find(set, accepted);
    sites.push(...bySet[set]);
  }
  return sites;
}

/** Numbers of sets. One that has a correspondence twice counts once, but once in each position. */
export type Tally = Record<"sets" | "accepted" | WordPosition, number>;

/** The first site of each set. The sites of a set must follow each other. */
export const oncePerSet = (sites: Site[]) => sites.filter((site, i) => site.set !== sites[i - 1]?.set);

export function tally(sites: Site[]): Tally {
  const counts = { sets: 0, accepted: 0, initial: 0, medial: 0, final: 0 };
  const lastSet = { any: -1, initial: -1, medial: -1, final: -1 };
  for (const { set, accepted, position } of sites) {
    if (set !== lastSet.any) counts.sets++;
    if (set !== lastSet.any && accepted) counts.accepted++;
    if (set !== lastSet[position]) counts[position]++;
    lastSet.any = lastSet[position] = set;
  }
  return counts;
}
