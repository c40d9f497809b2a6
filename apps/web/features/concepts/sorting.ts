// How a concept's words are sorted into columns, and what a person has done to that before deciding.

import type { Command, Step } from "@etymon/judgments/command";
import type { Member } from "@etymon/judgments/member";
import { MEMBERSHIP_STATUSES, type MembershipStatus } from "@etymon/judgments/rows";
import { isWaiting } from "@etymon/judgments/standing";
import type { Marking } from "../cards/marks";
import { arePartsSettled, isJudged } from "../morphemes/part-sets";
import type { GroupIndex } from "../review/group-index";
import type { Group } from "../review/groups";

/** In place of a column's key, for a word that is in no set. */
export const ALONE = "alone";

export interface Sorting extends Marking<MembershipStatus> {
  /** The key of the column to which each word was moved. */
  moves: ReadonlyMap<Member, string>;
  /** How many columns were added. */
  added: number;
}

export const UNSORTED: Sorting = { picked: [], moves: new Map(), marks: new Map(), added: 0 };

export interface Column {
  key: string;
  members: Member[];
  /** The proposal or set that it began as. */
  group?: Group;
}

export interface Layout {
  /** A column keeps its place, and so its key on the keyboard, when it loses its words. */
  columns: Column[];
  lone: Member[];
}

const addedKey = (number: number) => `added ${number}`;

/** The columns of a concept. They hold whole groups, so also any words of other concepts that those have. */
export function layOut(index: GroupIndex, entries: number[], { moves, added }: Sorting): Layout {
  // A proposal comes before the sets that it would extend, since it has their words too.
  const groups = [...new Set(entries.flatMap((entry) => index.groupOf(entry) ?? []))].sort(
    (a, b) => Number(isWaiting(b.status)) - Number(isWaiting(a.status)),
  );
  const homes = new Map<Member, string>();
  const columns: Column[] = [];
  for (const group of groups) {
    const members = group.members.filter((member) => !homes.has(member));
    for (const member of members) homes.set(member, group.key);
    if (members.length) columns.push({ key: group.key, members, group });
  }
  columns.sort((a, b) => b.members.length - a.members.length || Number(a.members[0]) - Number(b.members[0]));
  for (let number = 1; number <= added; number++) columns.push({ key: addedKey(number), members: [] });

  const keys = new Set([ALONE, ...columns.map(({ key }) => key)]);
  // A colleague's edit can take away the column that a word was moved to.
  const placeOf = (member: Member) => [moves.get(member), homes.get(member)].find((key) => key && keys.has(key));
  const words = [...new Set([...entries, ...homes.keys()])];
  const wordsIn = (key: string) => words.filter((member) => (placeOf(member) ?? ALONE) === key);
  return { columns: columns.map((column) => ({ ...column, members: wordsIn(column.key) })), lone: wordsIn(ALONE) };
}

export function moved(sorting: Sorting, members: Member[], key: string): Sorting {
  return { ...sorting, picked: [], moves: new Map([...sorting.moves, ...members.map((m) => [m, key] as const)]) };
}

export function movedToNewColumn(sorting: Sorting, members: Member[]): Sorting {
  const added = sorting.added + 1;
  return moved({ ...sorting, added }, members, addedKey(added));
}

export function statusOf({ judgments, level }: GroupIndex, { marks }: Sorting, member: Member): MembershipStatus {
  return marks.get(member) ?? judgments.statusOf(level, member) ?? "certain";
}

/** Whether each word, or each part of one, is in an accepted set or confirmed alone. */
export const isSettled = (index: GroupIndex, entries: number[]) =>
  index.parts ? arePartsSettled(index, entries) : entries.every((entry) => isJudged(index, entry));

/** The one command that accepts a concept as it is shown. */
export function acceptance(index: GroupIndex, entries: number[], sorting: Sorting): Command {
  const { level } = index;
  const { columns, lone } = layOut(index, entries, sorting);
  const groups = [...columns.map(({ members }) => members), ...lone.map((member) => [member])].filter((g) => g.length);
  const isChanged = (member: Member) => sorting.marks.has(member) || sorting.moves.has(member);
  const marking = groups
    .filter((group) => group.length > 1)
    .flatMap((group) =>
      MEMBERSHIP_STATUSES.flatMap((status): Step[] => {
        const members = group.filter((member) => isChanged(member) && statusOf(index, sorting, member) === status);
        const isNews = status !== "certain" || members.some((member) => sorting.marks.has(member));
        return members.length && isNews ? [{ type: "place", set: { level, member: group[0] }, members, status }] : [];
      }),
    );
  const partition: Step = { type: "partition", level, groups };
  return marking.length ? { type: "batch", steps: [partition, ...marking] } : partition;
}
