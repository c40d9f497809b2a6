import type { Judgments } from "@etymon/judgments/judgments";
import type { Member } from "@etymon/judgments/member";
import type { JudgmentLevel } from "@etymon/judgments/rows";
import { standingOf, withTheirSets } from "@etymon/judgments/standing";
import type { Proposal } from "@etymon/server/runs/list-proposals";

export const STATUSES = ["open", "accepted", "rejected"] as const;
export type Status = (typeof STATUSES)[number];

/** Words that are judged together: a proposal that waits, an accepted set, or a group that was rejected. */
export interface Group {
  key: string;
  status: Status;
  members: Member[];
  /** A waiting proposal's, from 0 to 1. */
  confidence?: number;
}

const newestFirst = (a: { id: string }, b: { id: string }) => (a.id < b.id ? 1 : -1);

/** Proposals come most confident first, and what people decided latest first. */
export function listGroups(judgments: Judgments, level: JudgmentLevel, proposals: Proposal[]): Record<Status, Group[]> {
  const open: Group[] = [];
  for (const { number, entries, confidence } of proposals) {
    const standing = standingOf(judgments, level, entries);
    if (standing !== "open" && standing !== "unsure") continue;
    // Accepting would join the sets that it overlaps, so their members are shown with it.
    open.push({
      key: `proposal ${number}`,
      status: "open",
      members: withTheirSets(judgments, level, entries),
      confidence,
    });
  }
  const accepted = [...judgments.rows.sets.values()]
    .filter((set) => set.level === level)
    .sort(newestFirst)
    .map(({ id }): Group => ({ key: id, status: "accepted", members: judgments.membersOf(id) }))
    .filter((group) => group.members.length > 0);
  const rejected = [...judgments.rows.verdicts.values()]
    .filter((verdict) => verdict.level === level && verdict.outcome === "rejected")
    .filter(({ members }) => standingOf(judgments, level, members) === "rejected")
    .sort(newestFirst)
    .map(({ id, members }): Group => ({ key: id, status: "rejected", members }));
  return { open, accepted, rejected };
}
