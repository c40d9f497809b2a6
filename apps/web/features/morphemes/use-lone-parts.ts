import type { Member } from "@etymon/judgments/member";
import { ProposedParts } from "@etymon/judgments/parts/proposed-parts";
import { useQuery } from "@tanstack/react-query";
import { get } from "@/http/api";
import { useLevel, useProject } from "../projects/use-project";

/** At morpheme level, the parts that the run has cut and put in no set; undefined while they load. */
export function useLoneParts(): ProposedParts | undefined {
  const { id, runId } = useProject();
  return useQuery({
    queryKey: ["lone-parts", runId],
    queryFn: async () =>
      new ProposedParts(runId ? [await get<Member[]>(`/projects/${id}/runs/${runId}/lone-parts`)] : []),
    enabled: useLevel() === "morpheme",
    staleTime: Number.POSITIVE_INFINITY,
    structuralSharing: false,
    retry: true,
  }).data;
}
