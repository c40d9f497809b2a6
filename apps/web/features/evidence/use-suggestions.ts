import { entryOf, type Member } from "@etymon/judgments/member";
import { withTheirSets } from "@etymon/judgments/standing";
import type { EntryView } from "@etymon/server/lexicon/get-entries";
import { useEntries } from "../entries/use-entries";
import { useJudgments } from "../layer/use-layer";
import { useLevel } from "../projects/use-project";
import { useGroupIndex } from "../review/use-groups";
import { suggestedEntries, useEvidence } from "./use-evidence";

export interface Candidate {
  kind: "word";
  entry: EntryView;
  /** From 0 to 1. */
  chance: number;
  /** The accepted set that it is in. */
  setId: string | null;
}

export interface Merge {
  kind: "merge";
  members: Member[];
  entries: EntryView[];
  chance: number;
  /** Null for a proposal. */
  setId: string | null;
  /** Null for an accepted set. */
  proposal: number | null;
}

export interface Suggestions {
  candidates: Candidate[];
  merges: Merge[];
  /** The few that are worth a place on a card. */
  likely: (Candidate | Merge)[];
}

/** The least chance for a place on a card. */
export const POSSIBLE = 0.2;
const MOST_LIKELY = 4;

/** The words and groups that might join these, best first, but none that was separated from them. */
export function useSuggestions(members: Member[]): Suggestions | undefined {
  const level = useLevel();
  const { judgments } = useJudgments();
  const index = useGroupIndex();
  const evidence = useEvidence(members).data;
  const mayJoin = (others: Member[]) => {
    const joined = [...members, ...others];
    const isBetween = (sides: Member[][]) => sides.some((side) => side.some((member) => others.includes(member)));
    // Words without a common root cannot descend from one word either.
    const separations = (level === "word" ? (["word", "root"] as const) : [level]).flatMap((at) =>
      judgments.separationsWithin(at, joined),
    );
    return !others.some((member) => members.includes(member)) && !separations.some(({ sides }) => isBetween(sides));
  };
  const groups = (evidence?.merges ?? []).flatMap(({ entries, chance }) => {
    const group = index?.groupOf(entries[0]);
    return group && group.members.length > 1 && mayJoin(group.members) ? [{ group, chance }] : [];
  });
  const wanted = [...suggestedEntries(evidence), ...groups.flatMap(({ group }) => group.members.map(entryOf))];
  const entries = useEntries(wanted);
  if (!evidence || !index || !wanted.every((id) => entries.has(id))) return undefined;

  const candidates = evidence.candidates
    .filter(({ entry }) => mayJoin([entry]))
    .map(({ entry, chance }): Candidate => {
      return {
        kind: "word",
        entry: entries.get(entry) as EntryView,
        chance,
        setId: judgments.setOf(level, entry)?.id ?? null,
      };
    });
  const merges = groups
    .filter(({ group }, i) => groups.findIndex((other) => other.group === group) === i)
    .map(
      ({ group, chance }): Merge => ({
        kind: "merge",
        members: group.members,
        entries: group.members.map((member) => entries.get(entryOf(member)) as EntryView),
        chance,
        setId: group.status === "accepted" ? group.key : null,
        proposal: group.number ?? null,
      }),
    );
  const likelyMerges = merges.filter(({ chance }) => chance >= POSSIBLE);
  // A word of an accepted set, or of a group that is offered whole, comes with the others.
  const likelyWords = candidates.filter(
    ({ entry, chance }) =>
      chance >= POSSIBLE &&
      withTheirSets(judgments, level, [entry.id]).length === 1 &&
      !likelyMerges.some((merge) => merge.members.includes(entry.id)),
  );
  const likely = [...likelyMerges, ...likelyWords].sort((a, b) => b.chance - a.chance).slice(0, MOST_LIKELY);
  return { candidates, merges, likely };
}
