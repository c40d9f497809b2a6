import type { Member } from "@etymon/judgments/member";
import { heldParts, ProposedParts } from "@etymon/judgments/parts/proposed-parts";
import { type Morpheme, WordParts } from "@etymon/judgments/parts/word-parts";
import type { EntryView } from "@etymon/server/lexicon/get-entries";
import { useQuery } from "@tanstack/react-query";
import { get } from "@/http/api";
import { useLevel, useProject } from "../projects/use-project";
import type { GroupIndex } from "../review/group-index";

const known = new WeakMap<EntryView, WordParts>();

export function partsOf(entry: EntryView): WordParts {
  const { id, segments, form, source, ownSegments, anchorRevision } = entry;
  const anchor = { form: source?.form ?? form, segments: ownSegments, revision: anchorRevision };
  const parts = known.get(entry) ?? new WordParts(id, segments, anchor);
  known.set(entry, parts);
  return parts;
}

/** Gives a word's morphemes as people have cut it, or else the run, or else its source. Undefined while that loads. */
export function useMorphemes(index: GroupIndex | undefined): ((entry: EntryView) => Morpheme[]) | undefined {
  const { id, runId } = useProject();
  const { data: lone } = useQuery({
    queryKey: ["lone-parts", runId],
    queryFn: async () =>
      new ProposedParts(runId ? [await get<Member[]>(`/projects/${id}/runs/${runId}/lone-parts`)] : []),
    enabled: useLevel() === "morpheme",
    staleTime: Number.POSITIVE_INFINITY,
    structuralSharing: false,
    retry: true,
  });
  if (!index?.parts || !lone) return undefined;
  const { judgments, parts } = index;
  return (entry) =>
    partsOf(entry).divide([...heldParts(judgments, entry.id), ...parts.of(entry.id), ...lone.of(entry.id)]);
}
