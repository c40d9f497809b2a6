import { append } from "@etymon/engine/basics/maps";
import type { Judgments } from "./judgments";
import { canonical, entryOf, type Member } from "./member";
import { type JudgmentLevel, membershipId } from "./rows";

/** Divides a group by the sets that its members are in; a member of none is a piece of its own. */
export function bySet(judgments: Judgments, level: JudgmentLevel, members: Member[]): Member[][] {
  const pieces = new Map<unknown, Member[]>();
  for (const member of members) append(pieces, judgments.setOf(level, member) ?? member, member);
  return [...pieces.values()];
}

/** The group together with the other members of the sets that it overlaps: what accepting it would join. */
export function withTheirSets(judgments: Judgments, level: JudgmentLevel, members: Member[]): Member[] {
  const sets = new Set(members.flatMap((member) => judgments.setOf(level, member) ?? []));
  return sets.size ? canonical([...members, ...[...sets].flatMap((set) => judgments.membersOf(set.id))]) : members;
}

/** What is left of a proposal to decide on. */
export const withoutLoneWords = (judgments: Judgments, level: JudgmentLevel, members: Member[]): Member[] =>
  members.filter((member) => !judgments.isAlone(level, member));

/** "overruled": people have kept a part of it, or it would join words that they have separated or confirmed alone. */
export type Standing = "open" | "unsure" | "accepted" | "rejected" | "overruled";

/** Whether a proposal is still to be decided. One that is referred waits for an expert, and not in the queue. */
export const isWaiting = (standing: Standing | "referred") => standing === "open" || standing === "unsure";

/** Where a proposal stands. It follows from the judgments alone, so it holds for any run that proposes the group. */
export function standingOf(judgments: Judgments, level: JudgmentLevel, proposed: Member[]): Standing {
  if (judgments.isSilentOn(proposed)) return "open";
  const members = withoutLoneWords(judgments, level, proposed);
  // A word that a set lists only for comparison has been judged as well.
  const listsAll = (set?: { id: string }) =>
    set &&
    members.every((member) =>
      judgments.membershipsOfEntry(entryOf(member)).some((row) => row.member === member && row.setId === set.id),
    );
  const tried = new Set<unknown>();
  for (const member of members) {
    const set = judgments.setOf(level, member);
    if (!tried.has(set) && listsAll(set)) return "accepted";
    tried.add(set);
  }
  const shown = withTheirSets(judgments, level, members);
  const [verdict] = [...judgments.verdictsOn(level, shown), ...judgments.verdictsOn(level, proposed)];
  const isCut = judgments.separationsWithin(level, shown).length > 0;
  if (verdict?.outcome === "rejected") {
    return isCut && shown.some((member) => judgments.setOf(level, member)) ? "overruled" : "rejected";
  }
  if (isCut || members.length < Math.min(2, proposed.length)) return "overruled";
  return verdict?.outcome === "unsure" ? "unsure" : "open";
}

/**
 * What is left to decide of a proposal of parts, once some have been separated from it among a few of its words. Sets
 * and parts stay unless they are separated from one that stays, and those that are separated from fewest come first.
 * Of equals, the side that was kept comes before the side that was moved.
 */
export function remainderOf(judgments: Judgments, proposed: Member[]): Member[] {
  const level = "morpheme";
  const shown = withTheirSets(judgments, level, proposed);
  const separations = judgments.separationsWithin(level, shown);
  if (!separations.length) return proposed;

  const pieceOf = (member: Member) => judgments.setOf(level, member) ?? member;
  const inside = new Set(shown);
  const pieces = new Map(
    shown.map((member) => [pieceOf(member), [] as { own: Member[]; other: Member[]; isMoved: boolean }[]]),
  );
  for (const { sides } of separations) {
    const both = sides.map((side) => side.filter((member) => inside.has(member)));
    for (const [i, own] of both.entries())
      for (const piece of new Set(own.map(pieceOf)))
        pieces.get(piece)?.push({ own, other: both[1 - i], isMoved: i > 0 });
  }
  const ranked = [...pieces]
    .map(([piece, sides]) => ({
      piece,
      sides,
      against: sides.reduce((sum, { other }) => sum + other.length, 0),
      moves: sides.filter(({ isMoved }) => isMoved).length,
    }))
    .sort((a, b) => a.against - b.against || a.moves - b.moves);
  const barred = new Set<Member[]>();
  for (const { piece, sides } of ranked) {
    if (sides.some(({ own }) => barred.has(own))) pieces.delete(piece);
    else for (const { other } of sides) barred.add(other);
  }
  const rest = proposed.filter((member) => pieces.has(pieceOf(member)));
  return rest.length > 1 && isWaiting(standingOf(judgments, level, rest)) ? rest : proposed;
}

/** Whether a word's sounds are evidence: it is in no set, or its set does not hold it as doubtful or as a loan. */
export function isWitness(judgments: Judgments, level: JudgmentLevel, member: Member): boolean {
  const set = judgments.setOf(level, member);
  return !set || judgments.rows.memberships.get(membershipId(set.id, member))?.status === "certain";
}
