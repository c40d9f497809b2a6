// The commands that work on one set or entry.
import type { CommandOf } from "../command";
import type { Draft } from "../draft";
import { among, canonical } from "../member";
import { Refused } from "../refusal";
import { type CognateSet, flagId, membershipId } from "../rows";
import { clearWay, enrol, release, separate, settle } from "./steps";

function findSet({ judgments }: Draft, name: CommandOf<"place">["set"]): CognateSet {
  const set = judgments.find(name);
  if (!set) throw new Refused({ reason: "unknown-set" });
  return set;
}

export function place(draft: Draft, { set: name, members, status, lift }: CommandOf<"place">): void {
  const { judgments } = draft;
  const { id, level } = findSet(draft, name);
  if (status && status !== "compare") {
    const homes = new Set(members.flatMap((member) => judgments.setOf(level, member)?.id ?? []));
    homes.delete(id);
    for (const home of homes) {
      const leaving = among(judgments.membersOf(home), members);
      release(draft, level, leaving);
      separate(draft, level, judgments.membersOf(home), leaving);
    }
    clearWay(draft, level, canonical([...judgments.membersOf(id), ...members]), lift);
  }
  for (const member of members) {
    if (status) enrol(draft, id, member, status);
    else draft.remove("memberships", membershipId(id, member));
  }
}

export function annotate(draft: Draft, command: CommandOf<"annotate">): void {
  const set = findSet(draft, command.set);
  const { label = set.label, protoform = set.protoform, notes = set.notes, alignment = set.alignment } = command;
  draft.put("sets", { ...set, label, protoform, notes, alignment });
}

export function comment(draft: Draft, { level, members, setId, text, author, writtenAt }: CommandOf<"comment">): void {
  const about = { level, members: canonical(members), setId };
  draft.put("comments", { id: draft.newId(), ...about, text, authorId: author.id, authorName: author.name, writtenAt });
}

export function refer(draft: Draft, { level, members, question, author }: CommandOf<"refer">): void {
  settle(draft, { level, members });
  const about = { level, members: canonical(members) };
  draft.put("referrals", { id: draft.newId(), ...about, question, authorId: author.id, authorName: author.name });
}

export function correct(draft: Draft, command: CommandOf<"correct">): void {
  const id = String(command.entry);
  const earlier = draft.judgments.rows.corrections.get(id);
  const { form = earlier?.form ?? null, senses = earlier?.senses ?? null } = command;
  draft.write("corrections", id, form === null && senses === null ? null : { id, form, senses });
}

export function recheck(draft: Draft, { level, entries }: CommandOf<"recheck">): void {
  for (const entry of entries) draft.remove("flags", flagId(level, entry));
}
