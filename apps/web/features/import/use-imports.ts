import type { ListedImport } from "@etymon/server/imports/list-imports";
import { useQuery } from "@tanstack/react-query";
import { get } from "@/http/api";
import { isUnfinished } from "@/http/jobs";
import { projectKey, useProject } from "../projects/use-project";

const POLL_MS = 1000;

/** The project's imports, latest first. They are read again whenever the project is. */
export function useImports() {
  const { id } = useProject();
  return useQuery({
    queryKey: [...projectKey(id), "imports"],
    queryFn: () => get<ListedImport[]>(`/projects/${id}/imports`),
    refetchInterval: ({ state }) => (state.data?.some(isUnfinished) ? POLL_MS : false),
  });
}
