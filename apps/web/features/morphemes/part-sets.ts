// How the parts of some words fall into sets, and the commands that change it.
import type { Step } from "@etymon/judgments/command";
import { among, entryOf, type Member, without } from "@etymon/judgments/member";
import { heldParts } from "@etymon/judgments/parts/proposed-parts";
import { bySet, withTheirSets } from "@etymon/judgments/standing";
import type { GroupIndex } from "../review/group-index";
import type { Group } from "../review/groups";

export interface PartSet {
  /** Those in view. */
  members: Member[];
  /** The accepted set or waiting proposal that they are in, which may have parts of other words too. */
  group?: Group;
}

export const isJudged = ({ judgments, level }: GroupIndex, member: Member) =>
  Boolean(judgments.setOf(level, member)) || judgments.isAlone(level, member);

/**
 * Sorts parts into their accepted sets. One that is only proposed joins the set that has most of its proposal, or else
 * the proposal's other such parts, unless people have said otherwise. A lone part is a set of one.
 */
export function sortParts(index: GroupIndex, members: Member[]): PartSet[] {
  const { judgments, level } = index;
  const sets = new Map<unknown, PartSet>();
  function put(member: Member, key: unknown, group?: Group): boolean {
    const set = sets.get(key) ?? { members: [], group };
    const company = () => [...(group?.status === "accepted" ? group.members : []), ...set.members, member];
    if (!judgments.setOf(level, member) && judgments.separationsWithin(level, company()).length) return false;
    set.members.push(member);
    sets.set(key, set);
    return true;
  }
  const homes = new Map<Group, Group | undefined>();
  function homeOf(proposal: Group): Group | undefined {
    if (!homes.has(proposal)) {
      const pieces = bySet(judgments, level, proposal.members).sort((a, b) => b.length - a.length);
      homes.set(proposal, pieces[0].length > 1 ? index.groupOf(pieces[0][0]) : proposal);
    }
    return homes.get(proposal);
  }
  for (const member of members) {
    const group = index.groupOf(member);
    const home = group && (group.status === "accepted" ? group : homeOf(group));
    // What was decided on its parts in other words does not break a proposal up here.
    const overruled = !group && !isJudged(index, member) && index.find(`x${index.proposalOf(member)?.number}`);
    const key = (home || overruled || undefined)?.key;
    if (key === undefined || !put(member, key, home)) sets.set(Symbol(), { members: [member] });
  }
  return [...sets.values()];
}

/** A set of one has a number only if it has parts in other words. */
const isShared = ({ members, group }: PartSet) => members.length > 1 || group !== undefined;

/** Numbers sets from 1, largest first, and lets each keep its number through edits, since that is its key. */
export class SetNumbers {
  private numbers = new Map<Member, number>();

  of(sets: PartSet[]): Map<PartSet, number> {
    const bySize = sets.filter(isShared).sort((a, b) => b.members.length - a.members.length);
    const claims = bySize
      .flatMap((set) => {
        const earlier = set.members.flatMap((member) => this.numbers.get(member) ?? []);
        return [...new Set(earlier)].map((number) => ({
          set,
          number,
          votes: earlier.filter((n) => n === number).length,
        }));
      })
      .sort((a, b) => b.votes - a.votes);
    const [numbered, taken] = [new Map<PartSet, number>(), new Set<number>()];
    function give(set: PartSet, number: number) {
      if (numbered.has(set) || taken.has(number)) return;
      numbered.set(set, number);
      taken.add(number);
    }
    for (const { set, number } of claims) give(set, number);
    for (const set of bySize) for (let number = 1; !numbered.has(set); number++) give(set, number);
    this.numbers = new Map([...numbered].flatMap(([{ members }, number]) => members.map((m) => [m, number] as const)));
    return new Map([...numbered].sort((a, b) => a[1] - b[1]));
  }
}

/** With the parts that its accepted set has in other words. Those that are only proposed, nobody has seen here. */
const inFull = ({ judgments, level }: GroupIndex, { members, group }: PartSet) =>
  withTheirSets(judgments, level, group?.status === "accepted" ? [...members, ...group.members] : members);

/**
 * Makes one set of some parts and of whole sets. As in the queue, what the parts leave behind is accepted too, and
 * separated from them.
 */
export function regrouping(index: GroupIndex, sets: PartSet[], moving: Member[], whole: PartSet[] = []): Step[] {
  const { level } = index;
  const joined = [...new Set([...whole.flatMap((set) => inFull(index, set)), ...moving])];
  const drops: Step[] = [];
  const rests: Member[][] = [];
  for (const set of sets) {
    const leaving = among(set.members, joined);
    const rest = leaving.length ? without(inFull(index, set), joined) : [];
    // A part that is left by itself is not thereby confirmed alone.
    if (rest.length === 1 && leaving.length > 1) drops.push({ type: "drop", level, kept: leaving, dropped: rest });
    else if (rest.length === 1 || (rest.length && joined.length === 1))
      drops.push({ type: "drop", level, kept: rest, dropped: leaving });
    else if (rest.length) rests.push(rest);
    else if (leaving.length && !whole.length && set.group && set.group.members.length > leaving.length)
      drops.push({ type: "drop", level, kept: leaving, dropped: without(set.group.members, leaving) });
  }
  return joined.length > 1 ? [...drops, { type: "partition", level, groups: [...rests, joined] }] : drops;
}

const toAccept = (index: GroupIndex, sets: PartSet[], confirmsLone: boolean) =>
  sets.flatMap((set) => {
    const members = inFull(index, set);
    return members.length > 1 || (confirmsLone && !set.group) ? [members] : [];
  });

/** Accepts the sets as they are shown. `confirmsLone` also confirms alone the parts that have no cognate proposed. */
export const acceptance = (index: GroupIndex, sets: PartSet[], confirmsLone: boolean): Step => ({
  type: "partition",
  level: index.level,
  groups: toAccept(index, sets, confirmsLone),
});

/** Whether accepting would say nothing new of any part. */
export const isAccepted = (index: GroupIndex, sets: PartSet[], confirmsLone: boolean) =>
  toAccept(index, sets, confirmsLone).every((members) => members.every((member) => isJudged(index, member)));

/** Whether nobody has cut any of these words, or judged a part of one. */
export const areUnseen = ({ judgments }: GroupIndex, entries: number[]) =>
  entries.every((entry) => !heldParts(judgments, entry).length);

/** Whether these words leave nothing to decide: each part is judged, or is proposed only with parts of other words. */
export function arePartsSettled(index: GroupIndex, entries: number[]): boolean {
  if (areUnseen(index, entries)) return false;
  const waitsElsewhere = (member: Member) =>
    index
      .groupOf(member)
      ?.members.every((other) => other === member || !(entries.includes(entryOf(other)) || isJudged(index, other)));
  return entries.every((entry) => {
    const proposed = index.parts?.of(entry) ?? [];
    const isUncut = !index.judgments.rows.cuts.has(String(entry));
    if (isUncut && proposed.length && proposed.every((member) => isJudged(index, member))) return true;
    const parts = index.membersOfEntry(entry);
    return parts.length > 0 && parts.every((member) => isJudged(index, member) || waitsElsewhere(member));
  });
}
