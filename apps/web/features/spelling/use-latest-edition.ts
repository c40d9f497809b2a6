import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { get } from "@/http/api";
import { useProject, useRefreshProject } from "../projects/use-project";

const POLL_MS = 4000;

/** Called once in a project. Reads the project again when anyone has changed a dictionary's spelling or affixes. */
export function useLatestEdition(): void {
  const { id, edition } = useProject();
  const refresh = useRefreshProject();
  const { data: latest, dataUpdatedAt } = useQuery({
    queryKey: ["edition", id, edition],
    queryFn: () => get<string>(`/projects/${id}/edition`),
    initialData: edition,
    staleTime: POLL_MS,
    refetchInterval: POLL_MS,
    gcTime: 0,
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: if a refresh fails, the next answer tries again.
  useEffect(() => {
    if (latest !== edition) refresh();
  }, [latest, edition, refresh, dataUpdatedAt]);
}
