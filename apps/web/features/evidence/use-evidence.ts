import type { Judgments } from "@etymon/judgments/judgments";
import { canonical, entryOf, type Member } from "@etymon/judgments/member";
import type { Evidence } from "@etymon/server/evidence/consult";
import { keepPreviousData, queryOptions, useQueries, useQuery, useQueryClient } from "@tanstack/react-query";
import { post } from "@/http/api";
import { usePrefetchedEntries, useStoredCorrections } from "../entries/use-entries";
import { useJudgments } from "../layer/use-layer";
import { useLevel, useProject } from "../projects/use-project";

/** Counts drift as sets are judged, so an answer is asked for again when it is shown later than this. */
const FRESH_MS = 20_000;

/** Where evidence is asked for, about which sets, and the key of all that makes an earlier answer wrong. */
export function useEvidenceView() {
  const { id, layerId, runId, languages } = useProject();
  const level = useLevel();
  // Evidence compares whole words, so it has nothing to say of a run or a set of parts.
  const hasParts = level === "morpheme";
  const view = hasParts ? ({ level: "root", runId: null } as const) : { level, runId };
  const dictionaries = languages.map(({ id, affixes, dictionaries }) => [
    id,
    affixes,
    dictionaries.map((one) => [one.id, one.entries, one.profile]),
  ]);
  const key = ["evidence", layerId, view, dictionaries, useStoredCorrections()];
  return { path: `/projects/${id}/layers/${layerId}/evidence`, view, key, hasParts };
}

function evidenceQuery(
  { path, view, key, hasParts }: ReturnType<typeof useEvidenceView>,
  judgments: Judgments,
  members: Member[],
) {
  const entries = canonical(members).map(entryOf);
  const alignment = members
    .map((member) => judgments.setOf(view.level, member))
    .find((set) => set?.alignment)?.alignment;
  return queryOptions({
    queryKey: [...key, entries, alignment],
    queryFn: () => post<Evidence>(`${path}/group`, { ...view, entries, alignment }),
    enabled: entries.length > 0 && !hasParts,
    staleTime: FRESH_MS,
    gcTime: 3 * FRESH_MS,
    refetchOnWindowFocus: false,
  });
}

/** Why a group's words belong together or do not, and who might join them. */
export function useEvidence(members: Member[]) {
  return useQuery(evidenceQuery(useEvidenceView(), useJudgments().judgments, members));
}

/** The entries that the suggestions name. */
export const suggestedEntries = (evidence?: Evidence) =>
  evidence
    ? [...evidence.candidates.map(({ entry }) => entry), ...evidence.merges.flatMap(({ entries }) => entries)]
    : [];

/** Fetches the evidence for groups that will be shown soon, one by one, so that the group on screen never waits long. */
export function usePrefetchedEvidence(groups: Member[][]): void {
  const client = useQueryClient();
  const view = useEvidenceView();
  const { judgments } = useJudgments();
  const queries = groups.map((members) => evidenceQuery(view, judgments, members));
  const states = useQueries({
    queries: queries.map((query, i) => ({
      ...query,
      enabled: query.enabled && (i === 0 || client.getQueryData(queries[i - 1].queryKey) !== undefined),
    })),
  });
  usePrefetchedEntries(states.flatMap(({ data }) => suggestedEntries(data)));
}

function useWarmQuery(always: boolean) {
  const { path, view, key } = useEvidenceView();
  return useQuery({
    queryKey: [...key, "warm"],
    queryFn: () => post<string[]>(`${path}/warm`, view),
    enabled: always || view.runId !== null,
    staleTime: 5 * 60_000,
    placeholderData: keepPreviousData,
  });
}

/** Has the server load what it explains with, as soon as there are proposals to explain. */
export function useWarmEvidence(): void {
  useWarmQuery(false);
}

/** The sounds of the project's dictionaries, the commonest first. */
export const useCommonestSounds = () => useWarmQuery(true).data;
