// What a re-import would do to one dictionary, as data. It is pure.
import type { DifferenceKind } from "../database/generated/enums";
import { matchEntries } from "./matching/match-entries";
import type { OldEntry } from "./matching/pairing";
import { contentOf, type SourceState } from "./source-state";

/** The columns of a Difference row, but its re-import's and its dictionary's. */
export interface Difference {
  number: number;
  kind: DifferenceKind;
  entryId: number | null;
  before: SourceState | null;
  after: SourceState | null;
  correction: OldEntry["correction"];
  judged: boolean;
  candidates: number[] | null;
  suggestion: number | null;
  answer: number | null;
}

function kindOf(old: OldEntry | undefined, after: SourceState): DifferenceKind | null {
  if (!old) return "added";
  if (old.retired) return "returned";
  if (contentOf(old.source) !== contentOf(after)) return "changed";
  return old.source.key === after.key ? null : "rekeyed";
}

/** The file's entries come first, in its order, and then those that it lacks. They are numbered on from `lastNumber`. */
export function planDictionary(old: OldEntry[], incoming: SourceState[], lastNumber = 0): Difference[] {
  const { oldOf, leftOver } = matchEntries(old, incoming);
  const differences: Difference[] = [];
  function add(kind: DifferenceKind, entry: OldEntry | undefined, after: SourceState | null): Difference {
    const difference = {
      number: lastNumber + differences.length + 1,
      kind,
      entryId: entry?.id ?? null,
      before: entry?.source ?? null,
      after,
      correction: entry?.correction ?? null,
      judged: entry?.judged ?? false,
      candidates: null,
      suggestion: null,
      answer: null,
    };
    differences.push(difference);
    return difference;
  }

  const numberOf = new Map<SourceState, number>();
  for (const after of incoming) {
    const kind = kindOf(oldOf.get(after), after);
    if (kind) numberOf.set(after, add(kind, oldOf.get(after), after).number);
  }
  for (const [entry, question] of leftOver) {
    if (entry.retired && !question) continue;
    const difference = add(entry.retired ? "absent" : "removed", entry, null);
    if (!question) continue;
    difference.candidates = question.candidates.flatMap((candidate) => numberOf.get(candidate) ?? []);
    if (question.isClear) difference.suggestion = difference.candidates[0];
  }
  return differences;
}

/** An entry as it stands in a dictionary. */
export interface Standing {
  source: SourceState;
  retired: boolean;
}

/** What happens to one entry. An added one has no `from`. */
export interface Move<Row> {
  difference: Row;
  from: Standing | null;
  to: Standing;
}

/** The plan with its answers taken in. An entry whose question has none is retired, and its candidates are added. */
export function movesOf<Row extends Difference>(differences: Row[]): Move<Row>[] {
  const chosen = new Map<number | null, SourceState | null>(differences.map(({ answer }) => [answer, null]));
  for (const { number, after } of differences) if (chosen.has(number)) chosen.set(number, after);
  return differences.flatMap((difference) => {
    const { number, kind, before, answer } = difference;
    const after = difference.after ?? chosen.get(answer);
    const source = after ?? before;
    if (!source || chosen.has(number) || (kind === "absent" && !after)) return [];
    const from = before && { source: before, retired: kind === "returned" || kind === "absent" };
    return { difference, from, to: { source, retired: !after } };
  });
}

/** The moves that take these back. An entry that was added is retired. */
export const reversed = <Row>(moves: Move<Row>[]): Move<Row>[] =>
  moves.map(({ difference, from, to }) => ({ difference, from: to, to: from ?? { ...to, retired: true } }));
