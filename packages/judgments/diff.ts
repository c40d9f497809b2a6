import { groupByKey } from "@etymon/engine/basics/group-by-key";
import { entryOf, type Member } from "./member";
import type { Rows, Table } from "./rows";

/** One row's value before and after an edit; null where the row does not exist. */
export type RowChange<T extends Table = Table> = {
  [K in T]: { table: K; id: string; before: Rows[K] | null; after: Rows[K] | null };
}[T];

/** An edit as data. It names each row at most once, so the order of its items does not matter. */
export type Diff = RowChange[];

export function invert(diff: Diff): Diff {
  return diff.map((change) => ({ ...change, before: change.after, after: change.before }) as RowChange);
}

function values<Row>({ before, after }: { before: Row | null; after: Row | null }): Row[] {
  return [before, after].filter((row) => row !== null);
}

/** The members that a row speaks of, before or after. */
export function membersIn(change: RowChange): Member[] {
  switch (change.table) {
    case "sets":
    case "correspondences":
    case "alternations":
      return [];
    case "memberships":
      return values(change).map((row) => row.member);
    case "corrections":
      return [Number(change.id)];
    case "cuts":
      return values(change).flatMap((row) => row.parts);
    case "flags":
      return values(change).map((row) => row.entry);
    case "verdicts":
    case "comments":
    case "referrals":
      return values<{ members: Member[] }>(change).flatMap((row) => row.members);
    case "separations":
      return values(change).flatMap((row) => row.sides.flat());
  }
}

/** The entries of an edit's rows. */
export const entriesIn = (diff: Diff) => [...new Set(diff.flatMap(membersIn).map(entryOf))];

/** The IDs of the sets that a row speaks of, before or after. */
export function setsIn(change: RowChange): string[] {
  if (change.table === "memberships") return values(change).map((row) => row.setId);
  if (change.table === "sets") return [change.id, ...values(change).flatMap((row) => row.mergedInto ?? [])];
  if (change.table === "comments") return values(change).flatMap((row) => row.setId ?? []);
  return [];
}

/** The entry IDs (numbers) and set IDs (strings) that a row is about. Edits that share none cannot interfere. */
export function subjectsOf(change: RowChange): (number | string)[] {
  return [...membersIn(change).map(entryOf), ...setsIn(change)];
}

/** Its subjects or, for a row that is about no word or set, its table. */
export function topicsOf(change: RowChange): (number | string)[] {
  const subjects = subjectsOf(change);
  return subjects.length ? subjects : [change.table];
}

/** Cuts a diff into the pieces that share no entry or set, such as the single acceptances of a bulk one. */
export function independentPieces(diff: Diff): Diff[] {
  const parent = diff.map((_, i) => i);
  const root = (start: number) => {
    let i = start;
    while (parent[i] !== i) i = parent[i] = parent[parent[i]];
    return i;
  };
  const firstAbout = new Map<number | string, number>();
  diff.forEach((change, i) => {
    for (const subject of subjectsOf(change)) {
      const first = firstAbout.get(subject);
      if (first === undefined) firstAbout.set(subject, i);
      else parent[root(i)] = root(first);
    }
  });
  return groupByKey(diff.map((_, i) => root(i))).map((rows) => rows.map((i) => diff[i]));
}
