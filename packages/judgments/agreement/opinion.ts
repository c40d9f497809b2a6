import { deepEqual } from "fast-equals";
import type { Judgments } from "../judgments";
import { canonical, entryOf, type Member } from "../member";
import { ProposedParts } from "../parts/proposed-parts";
import type { JudgmentLevel, MembershipStatus } from "../rows";
import { standingOf } from "../standing";

export interface Listing {
  member: Member;
  status: MembershipStatus;
}

/** How someone sorts an item's words, and those that they added. It names each word once. */
export interface Opinion {
  /** The largest first. A set of one word is confirmed alone. With no set, the item is rejected as a whole. */
  sets: Listing[][];
  /** These are in none of the sets. Nothing is said of them among themselves. */
  leftOut: Member[];
}

export type Answer = Opinion | "unsure";

export const claimedIn = (set: Listing[]) => set.flatMap(({ member, status }) => (status === "compare" ? [] : member));

export const wordsIn = ({ sets, leftOut }: Opinion) => [...sets.flat().map(({ member }) => member), ...leftOut];

/** In the one order in which opinions are stored and compared. */
export function tidy({ sets, leftOut }: Opinion): Opinion {
  const rank = new Map(canonical(wordsIn({ sets, leftOut })).map((member, i) => [member, i]));
  const byWord = (a: Listing, b: Listing) => Number(rank.get(a.member)) - Number(rank.get(b.member));
  const sorted = sets.map((set) => set.toSorted(byWord));
  return { sets: sorted.sort((a, b) => b.length - a.length || byWord(a[0], b[0])), leftOut: canonical(leftOut) };
}

/** The sets that hold these words, whole, and a set of one for each word that is confirmed alone. */
export function setsHolding(judgments: Judgments, level: JudgmentLevel, members: Member[]): Listing[][] {
  const ids = [...new Set(members.flatMap((member) => judgments.setOf(level, member)?.id ?? []))];
  const alone = members.filter((member) => judgments.isAlone(level, member));
  const named = new Set([...ids.flatMap((id) => judgments.membersOf(id)), ...alone]);
  const sets = ids.map((id) =>
    judgments
      .membershipsOfSet(id)
      .filter(({ member, status }) => status !== "compare" || (!named.has(member) && named.add(member)))
      .map(({ member, status }) => ({ member, status })),
  );
  return [...sets, ...alone.map((member): Listing[] => [{ member, status: "certain" }])];
}

/** Gives an item's members as a layer has cut their words. `items` are all that are shown with it. */
export function fitting(level: JudgmentLevel, items: { members: Member[] }[]) {
  const parts = level === "morpheme" ? new ProposedParts(items.map(({ members }) => members)) : null;
  return (judgments: Judgments, members: Member[]) => parts?.fit(judgments, members) ?? members;
}

/** What a layer says of an item; null if it has not been judged there. Retired entries are no part of it. */
export function readAnswer(
  judgments: Judgments,
  level: JudgmentLevel,
  members: Member[],
  retired: ReadonlySet<number> = new Set(),
): Answer | null {
  const standing = standingOf(judgments, level, members);
  // An item that someone has cut down to one part needs no verdict.
  if (standing === "open" && members.length > 1) return null;
  if (standing === "unsure") return standing;
  const sets = setsHolding(judgments, level, members).flatMap((set) => {
    const live = set.filter(({ member }) => !retired.has(entryOf(member)));
    return live.length < Math.min(2, set.length) ? [] : [live];
  });
  const listed = new Set(wordsIn({ sets, leftOut: [] }));
  return tidy({ sets, leftOut: members.filter((member) => !listed.has(member)) });
}

/** Whether all give the same sets, with the same marks and boundaries. */
export const isUnanimous = (answers: Answer[]): answers is Opinion[] =>
  answers.every((answer) => answer !== "unsure" && deepEqual(answer.sets, (answers[0] as Opinion).sets));
