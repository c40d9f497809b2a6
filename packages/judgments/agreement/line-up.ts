import { entryOf, type Member } from "../member";
import { matchParts } from "../parts/proposed-parts";
import type { Listing, Opinion } from "./opinion";

/** Where an opinion puts a word: in its set of that index, or with null in none. */
export interface Place extends Listing {
  set: number | null;
}

/** An opinion's place for each row; undefined for a word that it does not name. */
export type Column = (Place | undefined)[];

const placesIn = ({ sets, leftOut }: Opinion): Place[] => [
  ...sets.flatMap((listings, set) => listings.map((listing) => ({ ...listing, set }))),
  ...leftOut.map((member): Place => ({ member, status: "certain", set: null })),
];

/**
 * Sets opinions side by side, with a row for each of the item's words and then for each that someone added. A part that
 * is cut otherwise goes in the row with which it shares most, so a moved boundary is still the same morpheme.
 */
export function lineUp(proposed: Member[], opinions: Opinion[]): { rows: Member[]; columns: Column[] } {
  const rows = [...proposed];
  const rowOf = new Map(rows.map((member, row) => [member, row]));
  const columns = opinions.map((opinion) => {
    const column: Column = [];
    const places = placesIn(opinion);
    for (const place of places) if (rowOf.has(place.member)) column[Number(rowOf.get(place.member))] = place;
    for (const place of places.filter(({ member }) => !rowOf.has(member))) {
      const { member } = place;
      const free = rows.filter((other, row) => !column[row] && entryOf(other) === entryOf(member));
      const like = matchParts([member], free).get(member);
      if (like === undefined) rowOf.set(member, rows.push(member) - 1);
      column[Number(rowOf.get(like ?? member))] = place;
    }
    return column;
  });
  return { rows, columns: columns.map((column) => rows.map((_, row) => column[row])) };
}
