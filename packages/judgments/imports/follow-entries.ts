// What becomes of judgments when a re-import changes their entries. None is ever removed.
import { deepEqual } from "fast-equals";
import { renameParts } from "../commands/cutting";
import type { Diff } from "../diff";
import { drafted } from "../draft";
import type { Judgments } from "../judgments";
import { entryOf, type Member, partOf } from "../member";
import { type EntryText, flagId, JUDGMENT_LEVELS, type JudgmentLevel } from "../rows";
import { carryRange } from "./carry-range";

export interface EntryChange {
  entry: number;
  /** As people read it, with any correction. For one that comes back, as it was when it was retired. */
  before: EntryText;
  /** Null if it is retired. */
  after: EntryText | null;
  /** The revision that its parts are counted in, after the change. */
  revision: number;
}

/** The entries that are in a set, a verdict or a separation, each with the levels at which it is. */
export function judgedEntries({ rows }: Judgments): Map<number, Set<JudgmentLevel>> {
  const judged = new Map<number, Set<JudgmentLevel>>();
  function note(level: JudgmentLevel | undefined, members: Member[]) {
    if (level) for (const entry of members.map(entryOf)) judged.set(entry, (judged.get(entry) ?? new Set()).add(level));
  }
  for (const { setId, member } of rows.memberships.values()) note(rows.sets.get(setId)?.level, [member]);
  for (const { level, members } of rows.verdicts.values()) note(level, members);
  for (const { level, sides } of rows.separations.values()) note(level, sides.flat());
  return judged;
}

/** Every part of a word that a row names, by entry. */
export function namedParts({ rows }: Judgments): Map<number, Set<Member>> {
  const parts = new Map<number, Set<Member>>();
  for (const member of [
    ...[...rows.memberships.values()].map((row) => row.member),
    ...[...rows.verdicts.values(), ...rows.comments.values(), ...rows.referrals.values()].flatMap((row) => row.members),
    ...[...rows.separations.values()].flatMap((row) => row.sides.flat()),
    ...[...rows.cuts.values()].flatMap((row) => row.parts),
  ]) {
    if (partOf(member)) parts.set(entryOf(member), (parts.get(entryOf(member)) ?? new Set<Member>()).add(member));
  }
  return parts;
}

type FormOf = (entry: number, revision: number) => string;

/** An entry's parts move together or not at all, since parts of different revisions are taken to overlap. */
export function carryParts(parts: Set<Member>, { entry, revision }: EntryChange, formOf: FormOf) {
  const moves = new Map<Member, Member>();
  for (const member of parts) {
    const part = partOf(member);
    const range = part && carryRange(part, formOf(entry, part.revision), formOf(entry, revision));
    if (range) moves.set(member, `${entry}:${revision}:${range.start}-${range.end}`);
  }
  return new Set(moves.values()).size === parts.size ? moves : null;
}

/**
 * Carries parts of words to their entries' new revisions, and flags the judged entries that now read otherwise.
 * An entry that again reads as it did when someone last looked loses its flag. The judgments are left as they were.
 */
export function followEntries(judgments: Judgments, changes: EntryChange[], formOf: FormOf): Diff {
  const [judged, parts] = [judgedEntries(judgments), namedParts(judgments)];
  const moves = new Map<Member, Member>();
  return drafted(judgments, (draft) => {
    for (const change of changes) {
      const { entry, after } = change;
      const carried = after ? carryParts(parts.get(entry) ?? new Set(), change, formOf) : [];
      for (const [from, to] of carried ?? []) if (from !== to) moves.set(from, to);
      for (const level of JUDGMENT_LEVELS) {
        const id = flagId(level, entry);
        const before = judgments.rows.flags.get(id)?.before ?? change.before;
        const isDue = judged.get(entry)?.has(level) && (!carried || !deepEqual(before, after));
        if (isDue) draft.put("flags", { id, level, entry, before, after, stranded: !carried });
        else if (judgments.rows.flags.has(id)) draft.remove("flags", id);
      }
    }
    if (moves.size) renameParts(draft, moves);
  });
}
