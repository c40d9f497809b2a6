// How some words stand, as plain data: to compare two moments, and to show a person what a colleague changed.
import { type Command, stepsOf } from "../command";
import { type Diff, membersIn, setsIn } from "../diff";
import type { Judgments } from "../judgments";
import { canonical, entryOf, type Member, without } from "../member";
import type { CognateSet, Correction, JudgmentLevel, MembershipStatus } from "../rows";
import { type Standing, standingOf } from "../standing";

export interface Subject {
  /** Null if only the entries' text is in question. */
  level: JudgmentLevel | null;
  members: Member[];
  setIds: string[];
}

export interface Portrait {
  /** The subject's sets, and those that hold any of its words. */
  sets: (CognateSet & { words: { member: Member; status: MembershipStatus }[] })[];
  /** The words that none of them lists. */
  loose: Member[];
  /** Of the words together; null if there are none to judge. */
  standing: Standing | "alone" | null;
  /** Of the referrals to an expert. */
  questions: string[];
  corrections: Correction[];
}

/** What a command, which gave this diff, is about. */
export function subjectOf(judgments: Judgments, command: Command, diff: Diff): Subject {
  const setIds = [...new Set(diff.flatMap(setsIn))].filter((id) => judgments.rows.sets.has(id));
  const levels = stepsOf(command).flatMap((step) => ("level" in step ? [step.level] : []));
  const level = levels[0] ?? judgments.rows.sets.get(setIds[0])?.level ?? null;
  return { level, members: canonical(diff.flatMap(membersIn)), setIds };
}

export function portray(judgments: Judgments, { level, members, setIds }: Subject): Portrait {
  const corrections = members.flatMap((member) => judgments.rows.corrections.get(String(entryOf(member))) ?? []);
  if (!level) return { sets: [], loose: members, standing: null, questions: [], corrections };

  const found = [
    ...members.map((member) => judgments.setOf(level, member)),
    ...setIds.map((id) => judgments.resolve(id)),
  ];
  const sets = [...new Set(found.flatMap((set) => set ?? []))].map((set) => ({
    ...set,
    words: canonical(judgments.membershipsOfSet(set.id).map((row) => row.member)).map((member) => ({
      member,
      status: judgments.statusIn(set.id, member) ?? "certain",
    })),
  }));
  const listed = sets.flatMap(({ words }) => words.map((word) => word.member));
  const isAlone = members.every((member) => judgments.isAlone(level, member));
  return {
    sets,
    loose: without(members, listed),
    standing: members.length ? (isAlone ? "alone" : standingOf(judgments, level, members)) : null,
    questions: judgments.referralsOn(level, [...members, ...listed]).map(({ question }) => question),
    corrections,
  };
}
