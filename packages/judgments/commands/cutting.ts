// The command that says where a word's morphemes begin and end.

import type { CommandOf } from "../command";
import type { Draft } from "../draft";
import { canonical, entryOf, type Member, overlap } from "../member";
import { heldParts, matchParts } from "../parts/proposed-parts";
import { Refused } from "../refusal";
import { byId, type JudgmentLevel, membershipId } from "../rows";

/** Gives parts new names in every row. What was said of one that becomes null is withdrawn, comments and questions excepted. */
export function renameParts(draft: Draft, moves: Map<Member, Member | null>): void {
  const { judgments } = draft;
  const { rows } = judgments;
  // A word of one morpheme has the name that it has at the other levels.
  const isMoving = (level: JudgmentLevel | undefined, member: Member) =>
    moves.has(member) && (level === "morpheme" || typeof member !== "number");
  const names = (level: JudgmentLevel, members: Member[]) => members.some((member) => isMoving(level, member));
  const isGone = (member: Member) => moves.get(member) === null;
  const moved = (member: Member) => moves.get(member) ?? member;
  const group = (members: Member[]) => canonical(members.filter((member) => !isGone(member)).map(moved));

  const entries = [...new Set([...moves.keys()].map(entryOf))];
  const memberships = entries
    .flatMap((entry) => judgments.membershipsOfEntry(entry))
    .filter(({ setId, member }) => isMoving(rows.sets.get(setId)?.level, member))
    .sort((a, b) => Number(b.status === "compare") - Number(a.status === "compare") || byId(a, b));
  for (const { id } of memberships) draft.remove("memberships", id);
  for (const row of memberships.filter(({ member }) => !isGone(member))) {
    const member = moved(row.member);
    draft.put("memberships", { ...row, id: membershipId(row.setId, member), member });
  }

  const verdicts = [...rows.verdicts.values()].filter(({ level, members }) => names(level, members));
  for (const { id } of verdicts) draft.remove("verdicts", id);
  for (const row of verdicts.sort(byId).reverse()) {
    const members = group(row.members);
    const stands = !row.members.some(isGone) && !judgments.verdictsOn(row.level, members).length;
    if (stands) draft.put("verdicts", { ...row, members });
  }
  for (const row of rows.separations.values()) {
    if (!row.sides.some((side) => names(row.level, side))) continue;
    const [a, b] = row.sides.map(group);
    draft.write("separations", row.id, a.length && b.length ? { ...row, sides: [a, b] } : null);
  }
  for (const table of ["comments", "referrals"] as const) {
    for (const row of rows[table].values()) {
      if (names(row.level, row.members)) draft.put(table, { ...row, members: canonical(row.members.map(moved)) });
    }
  }
  for (const set of rows.sets.values()) {
    if (!set.alignment?.rows.some(({ member }) => isMoving(set.level, member))) continue;
    const aligned = set.alignment.rows.map((row) => ({ ...row, member: moved(row.member) }));
    draft.put("sets", { ...set, alignment: { ...set.alignment, rows: aligned } });
  }
  for (const row of entries.flatMap((entry) => rows.cuts.get(String(entry)) ?? [])) {
    draft.put("cuts", { ...row, parts: group(row.parts) });
  }
}

export function cut(draft: Draft, { entry, shown, parts }: CommandOf<"cut">): void {
  const isSound = (members: Member[]) =>
    members.every((member, i) => entryOf(member) === entry && !members.slice(0, i).some((x) => overlap(x, member)));
  if (!isSound(shown) || !isSound(parts)) throw new Refused({ reason: "overlap", entries: [entry] });
  const { judgments } = draft;
  const successors = matchParts(shown, parts);
  const moves = new Map<Member, Member | null>();
  for (const member of [...shown, ...heldParts(judgments, entry), ...judgments.loneMembers("morpheme", [entry])]) {
    const successor = successors.get(member) ?? (shown.includes(member) || !parts.includes(member) ? null : member);
    if (successor !== member) moves.set(member, successor);
  }
  if (moves.size) renameParts(draft, moves);
  draft.put("cuts", { id: String(entry), parts: canonical(parts) });
}
