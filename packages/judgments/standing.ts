import { groupBy } from "@etymon/engine/basics/maps";
import type { Judgments } from "./judgments";
import { canonical, type Member } from "./member";
import type { JudgmentLevel } from "./rows";

/** Divides a group by the sets that its members are in; a member of none is a piece of its own. */
export function bySet(judgments: Judgments, level: JudgmentLevel, members: Member[]): Member[][] {
  return [...groupBy(members, (member) => judgments.setOf(level, member) ?? member).values()];
}

/** The group together with the other members of the sets that it overlaps: what accepting it would join. */
export function withTheirSets(judgments: Judgments, level: JudgmentLevel, members: Member[]): Member[] {
  const sets = new Set(members.flatMap((member) => judgments.setOf(level, member) ?? []));
  return sets.size ? canonical([...members, ...[...sets].flatMap((set) => judgments.membersOf(set.id))]) : members;
}

/** What is left of a proposal to decide on. */
export const withoutLoneWords = (judgments: Judgments, level: JudgmentLevel, members: Member[]): Member[] =>
  members.filter((member) => !judgments.isAlone(level, member));

/** Words that share no root cannot descend from one word. */
export const differInRoot = (judgments: Judgments, level: JudgmentLevel, members: Member[]): boolean =>
  level === "word" && judgments.separationsWithin("root", members).length > 0;

/** "overruled": people have kept a part of it, or it would join words that they have separated or confirmed alone. */
export type Standing = "open" | "unsure" | "accepted" | "rejected" | "overruled";

/** Whether a proposal is still to be decided. One that is referred waits for an expert, and not in the queue. */
export const isWaiting = (standing: Standing | "referred") => standing === "open" || standing === "unsure";

/** Where a proposal stands. It follows from the judgments alone, so it holds for any run that proposes the group. */
export function standingOf(judgments: Judgments, level: JudgmentLevel, proposed: Member[]): Standing {
  if (judgments.isSilentOn(proposed)) return "open";
  const members = withoutLoneWords(judgments, level, proposed);
  // A word that a set lists only for comparison has been judged as well.
  const listsAll = (set?: { id: string }) => set && members.every((member) => judgments.statusIn(set.id, member));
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
  if (isCut || differInRoot(judgments, level, shown) || members.length < Math.min(2, proposed.length))
    return "overruled";
  return verdict?.outcome === "unsure" ? "unsure" : "open";
}

/** Whether a word's sounds are evidence: it is in no set, or its set does not hold it as doubtful or as a loan. */
export function isWitness(judgments: Judgments, level: JudgmentLevel, member: Member): boolean {
  return (judgments.statusOf(level, member) ?? "certain") === "certain";
}
