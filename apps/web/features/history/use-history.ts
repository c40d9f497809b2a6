import type { HistoryPage, HistoryQuery } from "@etymon/server/history/list-changes";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { post } from "@/http/api";
import { useLayer } from "../layer/use-layer";
import { useProject } from "../projects/use-project";

export function useChangesPath(): string {
  const { id, layerId } = useProject();
  return `/projects/${id}/layers/${layerId}/changes`;
}

const PAUSE_MS = 2000;

/** The number of the last change. The person's own count at once, and colleagues' every few seconds. */
function useCalmSequence(): number {
  const { store } = useLayer();
  const [sequence, setSequence] = useState(store.getState().sequence);
  useEffect(() => {
    let takenAt = 0;
    let timer: ReturnType<typeof setTimeout>;
    function take() {
      takenAt = Date.now();
      setSequence(store.getState().sequence);
    }
    const unsubscribe = store.subscribe((state, before) => {
      if (state.sequence === before.sequence) return;
      clearTimeout(timer);
      const wait = state.heard === before.heard ? 0 : takenAt + PAUSE_MS - Date.now();
      if (wait > 0) timer = setTimeout(take, wait);
      else take();
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [store]);
  return sequence;
}

/** A page of the layer's log, read again whenever the log grows. */
export function useHistory(query: HistoryQuery) {
  const path = useChangesPath();
  return useQuery({
    queryKey: ["history", path, query, useCalmSequence()],
    queryFn: () => post<HistoryPage>(path, query),
    placeholderData: keepPreviousData,
    gcTime: 30_000,
  });
}
