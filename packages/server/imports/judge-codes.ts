import { append } from "@etymon/engine/basics/maps";
import type { Problem, SourceEntry, Wording } from "@etymon/formats/entry";
import type { CognateCodes, SourceSet, SourceWord } from "@etymon/formats/reading";
import { alignmentSchema, MAX_GROUP_SIZE } from "@etymon/judgments/command";
import { enrol, recordVerdict, separate } from "@etymon/judgments/commands/steps";
import type { Diff } from "@etymon/judgments/diff";
import { Draft } from "@etymon/judgments/draft";
import { Judgments } from "@etymon/judgments/judgments";
import { canonical, entryOf, type Member, overlap } from "@etymon/judgments/member";
import { WordParts } from "@etymon/judgments/parts/word-parts";
import type { JudgmentLevel } from "@etymon/judgments/rows";
import { CODE_NOTES } from "./messages";

interface Destination {
  level: JudgmentLevel;
  commandId: string;
  /** The ID that the file's first entry gets. The others follow in order. */
  firstId: number;
}

/** Someone whom a file names as a judge of some sets. The sets for which it names nobody have no name. */
interface NamedJudge {
  name: string | null;
  setIds: string[];
}

/** Codes for parts of words make sense only at the level of morphemes. */
export const levelsFor = (codes: CognateCodes): JudgmentLevel[] =>
  codes.level === "morpheme" ? ["morpheme"] : ["word", "root"];

/** A word alone under its code makes no set: tables give every word a code, judged or not. */
export const realSets = ({ sets }: CognateCodes) => sets.filter(({ members }) => members.length > 1);

/** The rows that a file's codes become. Its words are new, so nothing that the layer holds can stand in their way. */
export function judgeCodes(
  codes: CognateCodes,
  entries: SourceEntry[],
  { level, commandId, firstId }: Destination,
): { diff: Diff; sets: number; judges: NamedJudge[]; problems: Problem[] } {
  const judgments = new Judgments();
  const draft = new Draft(judgments, commandId);
  const problems: Problem[] = [];
  const note = ({ entry }: SourceWord, cause: Wording) => {
    problems.push({ line: entries[entry].line, column: null, cause });
    return [];
  };

  function memberOf({ entry, slice }: SourceWord): Member | undefined {
    const { form, segments } = entries[entry];
    if (!slice || !segments) return firstId + entry;
    return new WordParts(firstId + entry, segments, { form, segments, revision: 1 }).memberOf(slice);
  }
  const membersOf = (words: SourceWord[]) => canonical(words.flatMap((word) => memberOf(word) ?? []));
  const isClaimed = (member: Member) =>
    judgments
      .membershipsOfEntry(entryOf(member))
      .some((row) => row.status !== "compare" && overlap(row.member, member));

  const setIds = new Map<string, string>();
  const judged = new Map<string | null, string[]>();
  function addSet({ code, label, protoform, notes, members, ignored, judgedBy }: SourceSet): void {
    const id = draft.newId();
    const rows = members.flatMap((word) => {
      const member = memberOf(word);
      if (word.status === "proposed") return [];
      if (member === undefined) return note(word, CODE_NOTES.unwritten(code));
      if (word.status !== "compare" && isClaimed(member)) return note(word, CODE_NOTES.taken(code));
      enrol(draft, id, member, word.status);
      return { member, cells: word.alignment };
    });
    const enrolled = judgments.membershipsOfSet(id);
    if (enrolled.length < 2) {
      for (const row of enrolled) draft.remove("memberships", row.id);
      return;
    }
    const aligned = rows.filter(({ cells }) => cells);
    const alignment = (aligned.length > 1 && alignmentSchema.safeParse({ rows: aligned, ignored }).data) || null;
    draft.put("sets", { id, level, label, protoform, notes, mergedInto: null, alignment });
    setIds.set(code, id);
    for (const name of judgedBy.length ? judgedBy : [null]) append(judged, name, id);
  }
  for (const set of realSets(codes)) {
    if (set.members.length > MAX_GROUP_SIZE) note(set.members[0], CODE_NOTES.tooLarge(set.code));
    else addSet(set);
  }

  for (const entry of codes.alone) recordVerdict(draft, level, [firstId + entry], "accepted");
  for (const part of codes.loneParts) {
    const member = memberOf(part);
    if (member === undefined || isClaimed(member)) continue;
    const id = String(entryOf(member));
    if (part.status === "alone") recordVerdict(draft, level, [member], "accepted");
    else draft.put("cuts", { id, parts: canonical([...(judgments.rows.cuts.get(id)?.parts ?? []), member]) });
  }
  for (const { words, outcome } of codes.verdicts) {
    const members = membersOf(words);
    if (members.length) recordVerdict(draft, level, members, outcome);
  }
  for (const [first, second] of codes.separations) {
    const [a, b] = [membersOf(first), membersOf(second)];
    const homes = new Set(a.map((member) => judgments.setOf(level, member) ?? member));
    if (b.some((member) => homes.has(judgments.setOf(level, member) ?? member)))
      note(first[0], CODE_NOTES.contradicted);
    else separate(draft, level, a, b);
  }
  for (const { words, set, text, author, writtenAt } of codes.comments) {
    const about = { level, members: membersOf(words), setId: (set && setIds.get(set)) || null };
    draft.put("comments", { id: draft.newId(), ...about, text, authorId: "", authorName: author, writtenAt });
  }
  const judges = [...judged].map(([name, setIds]) => ({ name, setIds }));
  return { diff: draft.diff(), sets: setIds.size, judges, problems };
}
