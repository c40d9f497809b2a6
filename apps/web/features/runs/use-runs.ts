import type { Run } from "@etymon/server/runs/list-runs";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { get, post } from "@/http/api";
import { isUnfinished } from "@/http/jobs";
import { useProject, useRefreshProject } from "../projects/use-project";

const POLL_MS = 400;

/** The project's runs, newest first, followed while one is under way. */
export function useRuns() {
  const { id, finishedRuns } = useProject();
  const refreshProject = useRefreshProject();
  const query = useQuery({
    queryKey: ["runs", id],
    queryFn: () => get<Run[]>(`/projects/${id}/runs`),
    refetchInterval: ({ state }) => (state.data?.some(isUnfinished) ? POLL_MS : false),
  });
  const finished = query.data?.filter((run) => run.status === "done").length ?? 0;
  useEffect(() => {
    if (finished > finishedRuns) refreshProject();
  }, [finished, finishedRuns, refreshProject]);
  return query;
}

/** Posts to a path under the project's runs, then reads them again. */
export function useRunAction(path: string) {
  const { id } = useProject();
  const { refetch } = useRuns();
  return useMutation({ mutationFn: () => post(`/projects/${id}/runs/${path}`), onSettled: () => refetch() });
}
