import { type RowChange, subjectsOf } from "@etymon/judgments/diff";
import type { Judgments } from "@etymon/judgments/judgments";
import { canonical, entryOf, type Member, without } from "@etymon/judgments/member";
import { heldParts, ProposedParts } from "@etymon/judgments/parts/proposed-parts";
import { remainderOf } from "@etymon/judgments/parts/remainder";
import { flagId, type JudgmentLevel, type Verdict } from "@etymon/judgments/rows";
import { bySet, standingOf, withoutLoneWords, withTheirSets } from "@etymon/judgments/standing";
import type { ShownProposal as Proposal } from "@etymon/server/sessions/list-share";
import { type Group, type Groups, inListOrder } from "./groups";

/**
 * A run's proposals and a layer's decisions as groups. It derives all of them only once a screen needs the lists, and
 * after an edit only those near that edit.
 */
export class GroupIndex {
  /** The entries that the run takes for loans. */
  readonly loans: ReadonlySet<number>;
  /** By entry ID. */
  private readonly proposalsOf: (Proposal[] | undefined)[];
  private readonly rejectionsOf = new Map<number, Set<string>>();
  /** By proposal number. */
  private readonly waiting: (Group | undefined)[];
  /** By proposal number, the parts that a waiting proposal goes on without. */
  private readonly takenOut: (Set<Member> | undefined)[] = [];
  private readonly overruled = new Map<string, Group>();
  private readonly accepted = new Map<string, Group>();
  private readonly rejected = new Map<string, Group>();
  private readonly referred = new Map<string, Group>();
  /** The entry IDs and set IDs of the rows that were written since the groups were last derived. */
  private readonly stale = new Set<number | string>();
  private lists?: Groups;
  /** At morpheme level, the parts that the proposals hold. */
  readonly parts?: ProposedParts;

  constructor(
    readonly judgments: Judgments,
    readonly level: JudgmentLevel,
    readonly proposals: Proposal[],
  ) {
    if (level === "morpheme") this.parts = new ProposedParts(proposals.map(({ members }) => members));
    this.loans = new Set(proposals.flatMap((proposal) => proposal.loans ?? []));
    let lastEntry = 0;
    for (const { members } of proposals) for (const member of members) lastEntry = Math.max(lastEntry, entryOf(member));
    // An array that grows by leaps becomes a hash table.
    this.proposalsOf = new Array(lastEntry + 1);
    this.waiting = new Array(proposals.length + 1);
    for (const proposal of proposals) {
      const only = [proposal];
      for (const member of proposal.members) {
        const entry = entryOf(member);
        this.proposalsOf[entry] = this.proposalsOf[entry]?.concat(proposal) ?? only;
      }
    }
    judgments.watchers.add(this.notice);
  }

  close(): void {
    this.judgments.watchers.delete(this.notice);
  }

  groups(): Groups {
    this.lists ??= this.deriveAll();
    if (this.stale.size) this.lists = this.deriveStale();
    return this.lists;
  }

  find(key: string): Group | undefined {
    this.groups();
    const decided = () => this.accepted.get(key) ?? this.rejected.get(key) ?? this.overruled.get(key);
    return this.waiting[Number(key)] ?? decided() ?? this.referred.get(key);
  }

  /** The accepted set that a word is in, or else the proposal that holds it and still waits. */
  groupOf(member: Member): Group | undefined {
    if (this.judgments.isAlone(this.level, member)) return undefined;
    const set = this.judgments.setOf(this.level, member);
    const proposal = this.proposalOf(member);
    if (this.lists) this.groups();
    else if (set) this.deriveSet(set.id);
    else if (proposal) this.deriveProposal(proposal);
    const group = set ? this.accepted.get(set.id) : proposal && this.waiting[proposal.number];
    return this.takenOut[group?.number ?? 0]?.has(member) ? undefined : group;
  }

  /** The proposal that holds a word or a part, whatever has become of it. */
  proposalOf(member: Member): Proposal | undefined {
    const entry = entryOf(member);
    const asRun = this.parts?.of(entry).find((part) => this.membersOf({ members: [part] })[0] === member) ?? member;
    return this.proposalsOf[entry]?.find(({ members }) => members.includes(asRun));
  }

  /** The word itself or, at morpheme level, those of its parts that people or the run's proposals name. */
  membersOfEntry(entry: number): Member[] {
    if (!this.parts) return [entry];
    return canonical([...heldParts(this.judgments, entry), ...this.membersOf({ members: this.parts.of(entry) })]);
  }

  /** A proposal's members, with the boundaries that people have given its words. */
  membersOf({ members }: Pick<Proposal, "members">): Member[] {
    return this.parts?.fit(this.judgments, members) ?? members;
  }

  /** A proposal as it would be listed if nothing were decided. */
  asProposed({ number, members, confidence }: Proposal): Group {
    return { key: String(number), status: "open", number, confidence, ...this.describe(members) };
  }

  /** What has become of a group: itself, the set that took most of its words, its rejection, or a proposal again. */
  follow({ key, members }: Pick<Group, "key" | "members">): Group | undefined {
    const { judgments, level } = this;
    const same = this.find(key);
    if (same || !members.length) return same;
    const [largest] = bySet(judgments, level, members).sort((a, b) => b.length - a.length);
    const set = judgments.setOf(level, largest[0]);
    const [verdict] = judgments.verdictsOn(level, members);
    return (set && this.find(set.id)) ?? (verdict && this.find(verdict.id)) ?? this.groupOf(members[0]);
  }

  private readonly notice = (change: RowChange) => {
    if (change.table === "comments" || change.table === "corrections") return;
    if (change.table === "verdicts" && change.after?.outcome === "rejected") this.fileRejection(change.after);
    for (const subject of subjectsOf(change)) this.stale.add(subject);
  };

  private fileRejection({ id, members }: Verdict): void {
    for (const entry of members.map(entryOf)) {
      this.rejectionsOf.set(entry, (this.rejectionsOf.get(entry) ?? new Set<string>()).add(id));
    }
  }

  private deriveAll(): Groups {
    const { sets, verdicts } = this.judgments.rows;
    for (const proposal of this.proposals) this.deriveProposal(proposal);
    for (const id of sets.keys()) this.deriveSet(id);
    for (const verdict of verdicts.values()) {
      if (verdict.outcome !== "rejected") continue;
      this.fileRejection(verdict);
      this.deriveRejection(verdict.id);
    }
    return this.list();
  }

  private deriveStale(): Groups {
    const { judgments, stale } = this;
    // A group is shown with the sets that it overlaps, so an edit reaches as far as its words' sets' words.
    for (const subject of [...stale]) {
      if (typeof subject === "number") for (const row of judgments.membershipsOfEntry(subject)) stale.add(row.setId);
    }
    const entries = new Set<number>();
    for (const subject of stale) {
      if (typeof subject === "number") entries.add(subject);
      else {
        this.deriveSet(subject);
        for (const row of judgments.membershipsOfSet(subject)) entries.add(entryOf(row.member));
      }
    }
    for (const proposal of new Set([...entries].flatMap((entry) => this.proposalsOf[entry] ?? []))) {
      this.deriveProposal(proposal);
    }
    for (const id of new Set([...entries].flatMap((entry) => [...(this.rejectionsOf.get(entry) ?? [])]))) {
      this.deriveRejection(id);
    }
    stale.clear();
    return this.list();
  }

  private describe(members: Member[]) {
    const isLoan = (entry: number) =>
      this.loans.has(entry) || this.judgments.membershipsOfEntry(entry).some((row) => row.status === "loan");
    const { flags } = this.judgments.rows;
    const isFlagged = (member: Member) => flags.size > 0 && flags.has(flagId(this.level, entryOf(member)));
    return { members, hasLoan: members.some((member) => isLoan(entryOf(member))), hasFlag: members.some(isFlagged) };
  }

  private deriveProposal(proposal: Proposal): void {
    const { judgments, level } = this;
    const { number, confidence, novelty } = proposal;
    const all = this.membersOf(proposal);
    const members = this.parts ? remainderOf(judgments, all) : all;
    if (this.parts) this.takenOut[number] = members === all ? undefined : new Set(without(all, members));
    const status = members.length > 1 ? standingOf(judgments, level, members) : null;
    this.waiting[number] = undefined;
    const key = `x${number}`;
    if (status === "overruled") {
      const words = this.describe(withTheirSets(judgments, level, members));
      this.overruled.set(key, { key, status, number, confidence, novelty, ...words });
    } else this.overruled.delete(key);
    if (status !== "open" && status !== "unsure") return;
    const words = this.describe(withTheirSets(judgments, level, withoutLoneWords(judgments, level, members)));
    this.waiting[number] = { key: String(number), status, number, confidence, novelty, ...words };
  }

  private deriveSet(key: string): void {
    const members = this.judgments.rows.sets.get(key)?.level === this.level ? this.judgments.membersOf(key) : [];
    if (members.length) this.accepted.set(key, { key, status: "accepted", ...this.describe(members) });
    else this.accepted.delete(key);
  }

  private deriveRejection(key: string): void {
    const verdict = this.judgments.rows.verdicts.get(key);
    const isRejection = verdict?.level === this.level && verdict.outcome === "rejected";
    if (isRejection && standingOf(this.judgments, this.level, verdict.members) === "rejected") {
      this.rejected.set(key, { key, status: "rejected", ...this.describe(verdict.members) });
    } else this.rejected.delete(key);
  }

  /** A referral whose words are no longer one set or proposal, as after a new run, is a group of its own. */
  private deriveReferred(): void {
    const { judgments, level } = this;
    this.referred.clear();
    for (const referral of judgments.rows.referrals.values()) {
      if (referral.level !== level) continue;
      const holders = referral.members.flatMap((member) => [
        this.waiting[this.proposalOf(member)?.number ?? 0] ?? [],
        this.accepted.get(judgments.setOf(level, member)?.id ?? "") ?? [],
      ]);
      const fits = holders.flat().filter(({ members }) => judgments.referralsOn(level, members).includes(referral));
      const [group = { key: referral.id, status: "open", ...this.describe(referral.members) }] = fits.sort(
        (a, b) =>
          Math.abs(a.members.length - referral.members.length) - Math.abs(b.members.length - referral.members.length),
      );
      this.referred.set(group.key, group);
    }
  }

  private list(): Groups {
    this.deriveReferred();
    const lists: Groups = {
      open: [],
      unsure: [],
      referred: [...this.referred.values()].sort(inListOrder),
      // The maps are nearly in order already, which makes these sorts one pass.
      accepted: [...this.accepted.values()].sort(inListOrder),
      rejected: [...this.rejected.values()].sort(inListOrder),
      overruled: [...this.overruled.values()].sort(inListOrder),
    };
    for (const group of this.waiting) if (group && !this.referred.has(group.key)) lists[group.status].push(group);
    return lists;
  }
}
