// The steps of which commands are made.
import { setsIn } from "../diff";
import type { Draft } from "../draft";
import { canonical, entryOf, type Member } from "../member";
import { Refused } from "../refusal";
import {
  BLANK_SET,
  type CognateSet,
  type JudgmentLevel,
  type MembershipStatus,
  membershipId,
  type Verdict,
} from "../rows";

export function settle(draft: Draft, { level, members }: { level: JudgmentLevel; members: Member[] }): void {
  for (const { id } of draft.judgments.referralsOn(level, members)) draft.remove("referrals", id);
}

export function recordVerdict(draft: Draft, level: JudgmentLevel, members: Member[], outcome: Verdict["outcome"]) {
  const id = draft.judgments.verdictsOn(level, members)[0]?.id ?? draft.newId();
  draft.put("verdicts", { id, level, members: canonical(members), outcome });
  if (outcome !== "unsure") settle(draft, { level, members });
}

export function separate(draft: Draft, level: JudgmentLevel, a: Member[], b: Member[]): void {
  if (a.length && b.length) draft.put("separations", { id: draft.newId(), level, sides: [canonical(a), canonical(b)] });
}

/** Withdraws the separations between these members, and keeps what they said about any others. */
function liftSeparations(draft: Draft, level: JudgmentLevel, members: Member[]): void {
  const joined = new Set(members);
  const inside = (member: Member) => joined.has(member);
  const outside = (member: Member) => !joined.has(member);
  for (const { id, sides } of draft.judgments.separationsWithin(level, members)) {
    draft.remove("separations", id);
    separate(draft, level, sides[0].filter(outside), sides[1]);
    separate(draft, level, sides[0].filter(inside), sides[1].filter(outside));
  }
}

/** Refuses to put separated words together, unless told to lift the separations. */
export function clearWay(draft: Draft, level: JudgmentLevel, members: Member[], lift = false): void {
  if (lift) liftSeparations(draft, level, members);
  const named = new Set(draft.judgments.separationsWithin(level, members).flatMap((row) => row.sides.flat()));
  if (named.size) throw new Refused({ reason: "separated", entries: members.filter((m) => named.has(m)).map(entryOf) });
}

export function enrol(draft: Draft, setId: string, member: Member, status: MembershipStatus): void {
  draft.put("memberships", { id: membershipId(setId, member), setId, member, status });
}

export function release(draft: Draft, level: JudgmentLevel, members: Member[]): void {
  for (const member of members) {
    const set = draft.judgments.setOf(level, member);
    if (set) draft.remove("memberships", membershipId(set.id, member));
  }
}

/** A set that the draft left with one word lets that go too, but keeps its row and its notes. */
export function emptyLoneSets(draft: Draft): void {
  for (const setId of new Set(draft.diff().flatMap(setsIn))) {
    const left = draft.judgments.membershipsOfSet(setId);
    if (left.length === 1) draft.remove("memberships", left[0].id);
  }
}

const joinTexts = (a: string, b: string, separator: string) => (a && b && a !== b ? a + separator + b : a || b);

/** Moves a set's members and texts into another, and leaves its address pointing there. */
function absorb(draft: Draft, survivor: CognateSet, absorbed: CognateSet): CognateSet {
  for (const { id, member, status } of draft.judgments.membershipsOfSet(absorbed.id)) {
    draft.remove("memberships", id);
    const present = draft.judgments.statusIn(survivor.id, member);
    if (!present || status !== "compare") enrol(draft, survivor.id, member, status);
  }
  draft.put("sets", { ...absorbed, mergedInto: survivor.id });
  return {
    ...survivor,
    label: joinTexts(survivor.label, absorbed.label, " / "),
    protoform: joinTexts(survivor.protoform, absorbed.protoform, " / "),
    notes: joinTexts(survivor.notes, absorbed.notes, "\n\n"),
    alignment: survivor.alignment ?? absorbed.alignment,
  };
}

/** Makes one set of the members and of every set that they are in. The first of those sets survives. */
export function join(draft: Draft, level: JudgmentLevel, members: Member[], { lift = false } = {}): void {
  const { judgments } = draft;
  const sets = [...new Set(members.flatMap((member) => judgments.setOf(level, member) ?? []))];
  const everyone = canonical([...members, ...sets.flatMap((set) => judgments.membersOf(set.id))]);
  if (everyone.length < 2) return;

  clearWay(draft, level, everyone, lift);

  const blank = () => ({ id: draft.newId(), level, ...BLANK_SET });
  const set = sets.slice(1).reduce((survivor, other) => absorb(draft, survivor, other), sets[0] ?? blank());
  draft.put("sets", set);
  for (const member of members) if (!judgments.setOf(level, member)) enrol(draft, set.id, member, "certain");
}
