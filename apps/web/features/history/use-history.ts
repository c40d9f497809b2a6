import type { HistoryPage, HistoryQuery } from "@etymon/server/history/list-changes";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { post } from "@/http/api";
import { useProject } from "../projects/use-project";
import { useLayerState } from "../workspace/use-layer";

export function useChangesPath(): string {
  const { id, layerId } = useProject();
  return `/projects/${id}/layers/${layerId}/changes`;
}

/** A page of the layer's log, read again whenever the log grows. */
export function useHistory(query: HistoryQuery) {
  const path = useChangesPath();
  return useQuery({
    queryKey: ["history", path, query, useLayerState((state) => state.sequence)],
    queryFn: () => post<HistoryPage>(path, query),
    placeholderData: keepPreviousData,
    gcTime: 30_000,
  });
}
