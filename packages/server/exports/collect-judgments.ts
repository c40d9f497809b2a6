import type { CollectedSet, Collection, SetMember, Word } from "@etymon/formats/collection";
import type { Judgments } from "@etymon/judgments/judgments";
import { entryOf, type Member } from "@etymon/judgments/member";
import { ProposedParts } from "@etymon/judgments/parts/proposed-parts";
import { remainderOf } from "@etymon/judgments/parts/remainder";
import type { JudgmentLevel, Membership } from "@etymon/judgments/rows";
import { byId } from "@etymon/judgments/rows";
import { isWaiting, standingOf } from "@etymon/judgments/standing";
import type { Proposal } from "../runs/list-proposals";
import type { Judge } from "./read-judges";

interface Sources {
  judgments: Judgments;
  level: JudgmentLevel;
  judges: Judge[];
  proposals: Pick<Proposal, "members" | "confidence">[];
  /** Undefined for a member whose entry is retired. */
  wordOf(member: Member): Word | undefined;
}

const byEntry = (a: Membership, b: Membership) => entryOf(a.member) - entryOf(b.member) || byId(a, b);

const keyOf = ({ entry, slice }: Word) => `${entry} ${slice}`;

/** By their IDs in the layer, and numbered in the order of their first entries. */
function judgedSets({ judgments, level, judges, wordOf }: Sources): Map<string, CollectedSet> {
  const found: { first: number; id: string; collected: CollectedSet }[] = [];
  for (const set of judgments.rows.sets.values()) {
    if (set.level !== level) continue;
    const { id, label, protoform, notes, alignment } = set;
    const edited = alignment && new Map(alignment.rows.map(({ member, cells }) => [member, cells]));
    const members: SetMember[] = [];
    let first = 0;
    for (const { member, status } of judgments.membershipsOfSet(id).toSorted(byEntry)) {
      const word = wordOf(member);
      if (!word) continue;
      first ||= entryOf(member);
      members.push({ entry: word.entry, slice: word.slice, status, alignment: edited?.get(member) });
    }
    if (members.length < 2) continue;
    const ignored = alignment?.ignored ?? [];
    found.push({ first, id, collected: { id: 0, label, protoform, notes, members, ignored, judgedBy: [] } });
  }

  const sets = new Map<string, CollectedSet>();
  for (const { id, collected } of found.sort((a, b) => a.first - b.first || byId(a, b))) {
    collected.id = sets.size + 1;
    sets.set(id, collected);
  }
  for (const { name, setIds } of judges)
    for (const id of new Set(setIds.map((id) => judgments.resolve(id)?.id))) sets.get(id ?? "")?.judgedBy.push(name);
  return sets;
}

/**
 * Adds the words of undecided proposals that people have placed nowhere. They join the judged set that holds most of
 * their proposal, or else make a set of their own; so a proposal never merges judged sets or moves a judged word.
 */
function withProposals(sources: Sources, judged: Map<string, CollectedSet>, alone: Set<Member>): CollectedSet[] {
  const { judgments, level, proposals, wordOf } = sources;
  const sets = [...judged.values()];
  const parts = level === "morpheme" ? new ProposedParts(proposals.map(({ members }) => members)) : null;
  for (const { members: asRun, confidence } of proposals) {
    const proposed = parts ? remainderOf(judgments, parts.fit(judgments, asRun)) : asRun;
    if (!isWaiting(standingOf(judgments, level, proposed))) continue;
    const homes = proposed.flatMap((member) => judged.get(judgments.setOf(level, member)?.id ?? "") ?? []);
    const share = (home: CollectedSet) => homes.filter((other) => other === home).length;
    const [home] = [...new Set(homes)].sort((a, b) => share(b) - share(a));
    const listed = new Set(home?.members.map(keyOf));
    const members = proposed
      .flatMap((member) => (judgments.setOf(level, member) || alone.has(member) ? [] : (wordOf(member) ?? [])))
      .flatMap((word): SetMember | [] => (listed.has(keyOf(word)) ? [] : { ...word, status: "proposed", confidence }));
    if (home) home.members = home.members.concat(members);
    else if (members.length > 1)
      sets.push({ id: sets.length + 1, label: "", protoform: "", notes: "", members, ignored: [], judgedBy: [] });
  }
  return sets;
}

type Judged = Pick<Collection, "sets" | "separations" | "verdicts" | "comments">;

/** A layer's judgments at one level, as a collection holds them, and the entries that are confirmed alone. */
export function collectJudgments(sources: Sources): Judged & { alone: Set<Member> } {
  const { judgments, level, wordOf } = sources;
  const wordsOf = (members: Member[]) => members.flatMap((member) => wordOf(member) ?? []);

  const verdicts = judgments.rowsAt("verdicts", level);
  const alone = new Set(judgments.loneMembers(level));
  const judged = judgedSets(sources);
  return {
    alone,
    sets: withProposals(sources, judged, alone),
    separations: judgments
      .rowsAt("separations", level)
      .map(({ sides }): [Word[], Word[]] => [wordsOf(sides[0]), wordsOf(sides[1])])
      .filter((sides) => sides.every((side) => side.length)),
    verdicts: verdicts
      .flatMap(({ members, outcome }) => (outcome === "accepted" ? [] : { words: wordsOf(members), outcome }))
      .filter(({ words }) => words.length),
    comments: judgments.rowsAt("comments", level).map(({ members, setId, text, authorName, writtenAt }) => {
      const set = judged.get(judgments.resolve(setId ?? "")?.id ?? "")?.id ?? null;
      return { words: wordsOf(members), set, text, author: authorName, writtenAt };
    }),
  };
}
