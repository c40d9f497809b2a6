import type { Proposal } from "@etymon/server/runs/list-proposals";
import { useQuery } from "@tanstack/react-query";
import { get } from "@/http/api";
import { useProject } from "../projects/use-project";

/** The proposals of the run under review, most confident first; undefined while they load. */
export function useProposals(): Proposal[] | undefined {
  const { id, runId } = useProject();
  return useQuery({
    queryKey: ["proposals", runId],
    queryFn: () => (runId ? get<Proposal[]>(`/projects/${id}/runs/${runId}/proposals`) : []),
    staleTime: Number.POSITIVE_INFINITY,
    structuralSharing: false,
    retry: true,
  }).data;
}
