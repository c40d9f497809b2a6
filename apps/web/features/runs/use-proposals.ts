import type { Proposal } from "@etymon/server/runs/list-proposals";
import { useQuery } from "@tanstack/react-query";
import { get } from "@/http/api";
import { useProject } from "../projects/use-project";

/** The proposals of the run under review, most confident first; undefined while they load. */
export function useProposals(): Proposal[] | undefined {
  const { id, runId, languages } = useProject();
  // The server leaves out retired entries, so the answer changes with the dictionaries.
  const sizes = languages
    .flatMap(({ dictionaries }) => dictionaries.map((each) => `${each.id} ${each.entries} ${each.edition}`))
    .sort();
  return useQuery({
    queryKey: ["proposals", runId, sizes],
    queryFn: () => (runId ? get<Proposal[]>(`/projects/${id}/runs/${runId}/proposals`) : []),
    staleTime: Number.POSITIVE_INFINITY,
    structuralSharing: false,
    retry: true,
  }).data;
}
