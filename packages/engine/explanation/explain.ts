import type { Level } from "../pipeline/settings";
import { type AlignedGroup, correspondencesOf, type Reflex } from "./aligned-sets";
import type { Doubt } from "./doubt";
import { findDoubts, weakestOf } from "./doubts";
import type { Expectations } from "./expectations";
import { linkMeanings, type MeaningLink } from "./meaning-links";
import type { WordStock } from "./word-stock";

/** A reflex with the number of other sets that show it in its correspondence. */
export interface CountedReflex extends Reflex {
  count: number;
}

export interface Explanation extends AlignedGroup {
  /** Per column, its reflexes, the least attested first; none if the column says nothing. */
  columns: CountedReflex[][];
  links: MeaningLink[];
  /** The entries whose meanings nothing links with those of the largest part of the group. */
  unlinked: number[];
  doubts: Doubt[];
  weakest: Doubt | null;
}

/** `glosses` has the definition of each of the group's entries. */
export function explain(
  stock: WordStock,
  group: AlignedGroup,
  glosses: ReadonlyMap<number, string>,
  expectations: Expectations,
  level: Level,
): Explanation {
  const correspondences = correspondencesOf(group);
  const meaning = linkMeanings(stock, glosses);
  const doubts = findDoubts(stock, { group, correspondences, meaning, level }, expectations);
  const severalLanguages = group.rows.some(({ language }) => language !== group.rows[0].language);
  const company = (reflex: Reflex, others: Reflex[]) =>
    others.reduce((sum, other) => sum + expectations.together(reflex, other), 0);
  const columns = correspondences.map((reflexes) =>
    (severalLanguages ? reflexes : [])
      .map((reflex) => ({ ...reflex, count: expectations.concordance.occurrences(reflexes, reflex).length }))
      .sort((a, b) => a.count - b.count || company(a, reflexes) - company(b, reflexes)),
  );
  return {
    ...group,
    columns,
    links: meaning.links,
    unlinked: meaning.unlinked,
    doubts,
    weakest: weakestOf(doubts),
  };
}
