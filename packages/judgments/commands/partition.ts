import type { CommandOf } from "../command";
import type { Draft } from "../draft";
import { canonical, entryOf, type Member, without } from "../member";
import { Refused } from "../refusal";
import type { JudgmentLevel } from "../rows";
import { bySet, withTheirSets } from "../standing";
import { enrol, join, recordVerdict, release, separate, settle } from "./steps";

/** A set that lies in several groups stays, with its address and notes, in the first that has most of its words. */
function leaveSets(draft: Draft, level: JudgmentLevel, groups: Member[][]): void {
  const pieces = groups.flatMap((group) => bySet(draft.judgments, level, group)).sort((a, b) => b.length - a.length);
  const kept = new Set<string | undefined>();
  for (const piece of pieces) {
    const setId = draft.judgments.setOf(level, piece[0])?.id;
    if (kept.has(setId)) release(draft, level, piece);
    kept.add(setId);
  }
}

const holds = (side: Member[], members: Member[]) => !without(members, side).length;

/** One row for each set, against all that follows it. Lone words need none among themselves. */
function separateAll(draft: Draft, level: JudgmentLevel, groups: Member[][]): void {
  const bySize = groups.toSorted((a, b) => b.length - a.length);
  for (const [i, group] of bySize.entries()) {
    if (group.length < 2) break;
    // A row that parts only some of their words would say too little once one of those has moved on.
    const isNew = (other: Member[]) =>
      !draft.judgments
        .separationsWithin(level, [...group, ...other])
        .some(({ sides: [a, b] }) => (holds(a, group) && holds(b, other)) || (holds(b, group) && holds(a, other)));
    const others = bySize.slice(i + 1).filter(isNew);
    separate(draft, level, group, others.flat());
  }
}

export function partition(draft: Draft, command: CommandOf<"partition">): void {
  const { judgments } = draft;
  const { level } = command;
  const groups = command.groups.map(canonical);
  const members = groups.flat();
  const seen = new Set<Member>();
  const repeated = members.filter((member) => seen.has(member) || !seen.add(member));
  if (repeated.length) throw new Refused({ reason: "overlap", entries: repeated.map(entryOf) });

  const loans = members.filter((member) => judgments.statusOf(level, member) === "loan");
  leaveSets(draft, level, groups);
  for (const group of groups) {
    join(draft, level, group, { lift: true });
    recordVerdict(draft, level, withTheirSets(judgments, level, group), "accepted");
  }
  // A loan is one in any set, but a doubt was about the set that the word has left.
  for (const member of loans) {
    const set = judgments.setOf(level, member);
    if (set) enrol(draft, set.id, member, "loan");
  }
  separateAll(draft, level, groups);
  settle(draft, { level, members });
}
