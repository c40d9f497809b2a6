// The commands that say which words belong together.
import type { CommandOf } from "../command";
import type { Draft } from "../draft";
import { among, canonical, entryOf, type Member } from "../member";
import { Refused } from "../refusal";
import type { JudgmentLevel } from "../rows";
import { bySet } from "../standing";
import { enrol, join, recordVerdict, release, separate } from "./steps";

export function accept(draft: Draft, { level, groups, lift }: CommandOf<"accept">): void {
  for (const members of groups) {
    join(draft, level, members, { lift });
    recordVerdict(draft, level, members, "accepted");
  }
}

export function merge(draft: Draft, { level, groups, lift }: CommandOf<"merge">): void {
  accept(draft, { type: "accept", level, groups: [groups.flat()], lift });
}

/**
 * Rejecting a group of two, or a word's addition to a set, says which words are not cognate. Rejecting a larger group
 * says only that it is wrong as a whole. Sets inside the group stand, unless the group is itself the set.
 */
export function reject(draft: Draft, { level, members }: CommandOf<"reject">): void {
  const group = canonical(members);
  if (bySet(draft.judgments, level, group).length === 1) release(draft, level, group);
  const pieces = bySet(draft.judgments, level, group);
  if (pieces.length === 2 && !draft.judgments.separationsWithin(level, group).length) {
    separate(draft, level, pieces[0], pieces[1]);
  }
  recordVerdict(draft, level, group, "rejected");
}

export function unsure(draft: Draft, { level, members }: CommandOf<"unsure">): void {
  recordVerdict(draft, level, members, "unsure");
}

/** Accepts the staying words, takes the leaving ones out of their company, and separates the two. */
function cut(draft: Draft, level: JudgmentLevel, staying: Member[], leaving: Member[]): void {
  const both = among(staying, leaving);
  if (both.length) throw new Refused({ reason: "overlap", entries: both.map(entryOf) });
  const cutSets = new Set(staying.map((member) => draft.judgments.setOf(level, member)));
  const pulledOut = leaving.filter((member) => cutSets.has(draft.judgments.setOf(level, member)));
  release(draft, level, pulledOut);
  join(draft, level, staying);
  separate(draft, level, staying, leaving);
  recordVerdict(draft, level, [...staying, ...leaving], "rejected");
}

export function drop(draft: Draft, { level, kept, dropped }: CommandOf<"drop">): void {
  cut(draft, level, kept, dropped);
}

export function split(draft: Draft, { level, kept, moved }: CommandOf<"split">): void {
  const { judgments } = draft;
  // A set that the cut runs through keeps its address and notes on the side that is still a set.
  const [staying, leaving] = kept.length === 1 && moved.length > 1 ? [moved, kept] : [kept, moved];
  const statuses = leaving.map((member) => judgments.statusOf(level, member));
  cut(draft, level, staying, leaving);
  join(draft, level, leaving);
  leaving.forEach((member, i) => {
    const set = judgments.setOf(level, member);
    if (set) enrol(draft, set.id, member, statuses[i] ?? "certain");
  });
}
