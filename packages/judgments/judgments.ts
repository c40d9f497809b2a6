import { type Correspondence, correspondenceKey, type SoundJudgments } from "@etymon/engine/patterns/judged-sounds";
import { deepEqual } from "fast-equals";
import type { Diff, RowChange } from "./diff";
import { among, canonical, entryOf, type Member } from "./member";
import { Index } from "./row-index";
import {
  byId,
  type CognateSet,
  type Comment,
  type JudgmentLevel,
  type LevelledTable,
  type Membership,
  type MembershipStatus,
  type Referral,
  type Rows,
  type Separation,
  type Snapshot,
  TABLES,
  type Table,
  type Verdict,
} from "./rows";

/**
 * One layer's judgments in memory, indexed. The browser and the server each keep one, and change it only by diffs.
 * Nothing that it answers may depend on the order in which rows arrived, or the two would disagree about an edit.
 */
export class Judgments {
  readonly rows: { [T in Table]: Map<string, Rows[T]> } = {
    sets: new Map(),
    memberships: new Map(),
    verdicts: new Map(),
    separations: new Map(),
    comments: new Map(),
    referrals: new Map(),
    corrections: new Map(),
    flags: new Map(),
    cuts: new Map(),
    correspondences: new Map(),
    alternations: new Map(),
  };

  private readonly setsBySuccessor = new Index((row: CognateSet) => (row.mergedInto ? [row.mergedInto] : []));
  private readonly membershipsBySet = new Index((row: Membership) => [row.setId]);
  private readonly membershipsByEntry = new Index((row: Membership) => [entryOf(row.member)]);
  private readonly verdictsByFirstEntry = new Index((row: Verdict) => [entryOf(row.members[0])]);
  private readonly confirmationsByEntry = new Index((row: Verdict) =>
    row.outcome === "accepted" && row.members.length === 1 ? [entryOf(row.members[0])] : [],
  );
  private readonly separationsByMember = new Index((row: Separation) => row.sides.flat());
  private readonly correspondencesByKey = new Index((row: Rows["correspondences"]) => [correspondenceKey(row)]);
  private readonly referralsByMember = new Index((row: Referral) => row.members);
  private readonly indexes: { [T in Table]?: Pick<Index<unknown, Rows[T]>, "replace" | "fill">[] } = {
    sets: [this.setsBySuccessor],
    memberships: [this.membershipsBySet, this.membershipsByEntry],
    verdicts: [this.verdictsByFirstEntry, this.confirmationsByEntry],
    separations: [this.separationsByMember],
    correspondences: [this.correspondencesByKey],
    referrals: [this.referralsByMember],
  };

  /** Each is told of every row that is written, a draft's included, so that it can keep a view up to date. */
  readonly watchers = new Set<(change: RowChange) => void>();

  constructor(snapshot?: Snapshot) {
    if (snapshot) for (const table of TABLES) this.fill(table, snapshot[table]);
  }

  private fill<T extends Table>(table: T, rows: Rows[T][]): void {
    for (const row of rows) this.rows[table].set(row.id, row);
    for (const index of this.indexes[table] ?? []) index.fill(rows);
  }

  snapshot(): Snapshot {
    return Object.fromEntries(TABLES.map((table) => [table, [...this.rows[table].values()]])) as Snapshot;
  }

  write<T extends Table>(table: T, id: string, row: Rows[T] | null): void {
    const rows = this.rows[table];
    for (const index of this.indexes[table] ?? []) index.replace(rows.get(id), row);
    for (const watcher of this.watchers) watcher({ table, id, before: rows.get(id) ?? null, after: row } as RowChange);
    if (row) rows.set(id, row);
    else rows.delete(id);
  }

  apply(diff: Diff): void {
    for (const { table, id, after } of diff) this.write(table, id, after);
  }

  /** Whether the row has the value that the change starts from. */
  fits({ table, id, before }: RowChange): boolean {
    return deepEqual(this.rows[table].get(id) ?? null, before);
  }

  /** A table's rows at a level, oldest first. */
  rowsAt<T extends LevelledTable>(table: T, level: JudgmentLevel): Rows[T][] {
    const rows: Rows[T][] = [...this.rows[table].values()];
    return rows.filter((row) => row.level === level).sort(byId);
  }

  /** The set that an address leads to, through any merges. */
  resolve(setId: string): CognateSet | undefined {
    let set = this.rows.sets.get(setId);
    while (set?.mergedInto) set = this.rows.sets.get(set.mergedInto);
    return set;
  }

  /** The set that a command names, by its address or by a member. */
  find(name: { id: string } | { level: JudgmentLevel; member: Member }): CognateSet | undefined {
    return "id" in name ? this.resolve(name.id) : this.setOf(name.level, name.member);
  }

  /** The comments written on a set or on those merged into it, or on at least two of these words. Oldest first. */
  commentsOn(level: JudgmentLevel, members: Member[], setId?: string): Comment[] {
    const named = new Set(members);
    const isAbout = (row: Comment) =>
      (row.setId !== null && setId !== undefined && this.resolve(row.setId)?.id === setId) ||
      row.members.filter((member) => named.has(member)).length >= Math.min(2, row.members.length || 1);
    return [...this.rows.comments.values()].filter((row) => row.level === level && isAbout(row)).sort(byId);
  }

  /** The referrals to an expert that have most of their words among these. Oldest first. */
  referralsOn(level: JudgmentLevel, members: Member[]): Referral[] {
    if (!this.rows.referrals.size) return [];
    const isAbout = (row: Referral) => 2 * among(row.members, members).length > row.members.length;
    return [...new Set(members.flatMap((member) => this.referralsByMember.get(member)))]
      .filter((row) => row.level === level && isAbout(row))
      .sort(byId);
  }

  setsMergedInto(setId: string): readonly CognateSet[] {
    return this.setsBySuccessor.get(setId);
  }

  /** Every membership of a set, "compare" included. */
  membershipsOfSet(setId: string): readonly Membership[] {
    return this.membershipsBySet.get(setId);
  }

  /** Every membership of an entry or its parts, at any level, "compare" included. */
  membershipsOfEntry(entry: number): readonly Membership[] {
    return this.membershipsByEntry.get(entry);
  }

  /** The members that a set claims as its own, which leaves out those only listed for comparison. */
  membersOf(setId: string): Member[] {
    return canonical(this.membershipsOfSet(setId).flatMap((row) => (row.status === "compare" ? [] : [row.member])));
  }

  /** The one set to which a member belongs at a level. */
  setOf(level: JudgmentLevel, member: Member): CognateSet | undefined {
    for (const row of this.membershipsOfEntry(entryOf(member))) {
      if (row.member !== member || row.status === "compare") continue;
      const set = this.rows.sets.get(row.setId);
      if (set?.level === level) return set;
    }
  }

  /** How a set lists a member, if it does. */
  statusIn(setId: string, member: Member): MembershipStatus | undefined {
    return this.membershipsOfEntry(entryOf(member)).find((row) => row.member === member && row.setId === setId)?.status;
  }

  /** How the one set to which a member belongs lists it, if there is one. */
  statusOf(level: JudgmentLevel, member: Member): MembershipStatus | undefined {
    const set = this.setOf(level, member);
    return set && this.statusIn(set.id, member);
  }

  /** The sets to which an entry or its parts belong at a level, oldest first. */
  setsOfEntry(level: JudgmentLevel, entry: number): CognateSet[] {
    const sets = this.membershipsOfEntry(entry).flatMap(({ member }) => this.setOf(level, member) ?? []);
    return [...new Set(sets)].sort(byId);
  }

  verdictsOn(level: JudgmentLevel, members: Member[]): readonly Verdict[] {
    let first = Infinity;
    for (const member of members) first = Math.min(first, entryOf(member));
    const near = this.verdictsByFirstEntry.get(first);
    if (!near.length) return near;
    const group = canonical(members);
    return near.filter((row) => row.level === level && deepEqual(row.members, group));
  }

  /** Whether no set, verdict or separation that could bear on a group of these members names any of them. */
  isSilentOn(members: Member[]): boolean {
    return members.every(
      (member) =>
        !this.membershipsOfEntry(entryOf(member)).length &&
        !this.verdictsByFirstEntry.get(entryOf(member)).length &&
        !this.separationsByMember.get(member).length,
    );
  }

  /** At most one, except within a draft. */
  judgmentsOf(correspondence: Correspondence): readonly Rows["correspondences"][] {
    return this.correspondencesByKey.get(correspondenceKey(correspondence));
  }

  /** All that is said of sounds, in a fixed order. */
  sounds(): SoundJudgments {
    const { correspondencesByKey: byKey, rows } = this;
    return {
      correspondences: byKey
        .keys()
        .sort()
        .flatMap((key) => byKey.get(key)),
      alternations: [...rows.alternations.values()].sort(byId),
    };
  }

  /** Whether a word is confirmed to have no cognates. Putting it in a set overrides that. */
  isAlone(level: JudgmentLevel, member: Member): boolean {
    const confirms = (row: Verdict) => row.level === level && row.members[0] === member;
    return this.confirmationsByEntry.get(entryOf(member)).some(confirms) && !this.setOf(level, member);
  }

  /** The members for which `isAlone` holds, of some entries or of all. */
  loneMembers(level: JudgmentLevel, entries = this.confirmationsByEntry.keys()): Member[] {
    return entries
      .flatMap((entry) => this.confirmationsByEntry.get(entry))
      .flatMap((row) => (row.level === level && !this.setOf(level, row.members[0]) ? row.members : []));
  }

  /** The separations that hold between some of these members. */
  separationsWithin(level: JudgmentLevel, members: Member[]): Separation[] {
    if (members.every((member) => !this.separationsByMember.get(member).length)) return [];
    const naming = new Set(members.flatMap((member) => this.separationsByMember.get(member)));
    const group = new Set(members);
    return [...naming]
      .filter((row) => row.level === level && row.sides.every((side) => side.some((member) => group.has(member))))
      .sort(byId);
  }
}
