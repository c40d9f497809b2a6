// The commands behind the buttons of a set's page. Each is null where it would make no sense.

import type { Command, Step } from "@etymon/judgments/command";
import type { Member } from "@etymon/judgments/member";
import { among, without } from "@etymon/judgments/member";
import { MEMBERSHIP_STATUSES, type MembershipStatus } from "@etymon/judgments/rows";
import type { OpenSet } from "./use-open-set";

export const place = (set: OpenSet, members: Member[], status: MembershipStatus | null): Step => ({
  type: "place",
  set: { id: set.id },
  members,
  status,
});

/** Gives the words a status or, if all have it, takes it away. */
export const mark = (set: OpenSet, picked: Member[], status: MembershipStatus): Command =>
  place(set, picked, picked.every((member) => set.statusOf(member) === status) ? "certain" : status);

/** Separates the picked words from the rest, as a set of their own or one by one. */
export function cut(set: OpenSet, picked: Member[], type: "split" | "drop"): Command | null {
  const { level, members } = set;
  const kept = without(members, picked);
  if (!kept.length || without(picked, members).length) return null;
  return type === "split" ? { type, level, kept, moved: picked } : { type, level, kept, dropped: picked };
}

/** Takes words from one set to another with their statuses. A set that has lost its words takes two or more at once. */
export function move(from: OpenSet, to: OpenSet, moved: Member[]): Command | null {
  if (!moved.length || to.listed.length + moved.length < 2) return null;
  const steps = MEMBERSHIP_STATUSES.flatMap((status) => {
    const members = moved.filter((member) => from.statusOf(member) === status);
    if (!members.length) return [];
    if (status !== "compare") return [place(to, members, status)];
    const unlisted = without(members, to.listed);
    return [...(unlisted.length ? [place(to, unlisted, status)] : []), place(from, members, null)];
  });
  // The words go over together first, or those that go in a later step would be separated from the earlier ones.
  const claimed = among(moved, from.members);
  const isMixed = new Set(claimed.map(from.statusOf)).size > 1;
  return steps.length ? { type: "batch", steps: isMixed ? [place(to, claimed, "certain"), ...steps] : steps } : null;
}

/** The first set keeps its address. */
export const merge = (set: OpenSet, others: Member[]): Command | null =>
  set.members.length && others.length ? { type: "merge", level: set.level, groups: [set.members, others] } : null;
