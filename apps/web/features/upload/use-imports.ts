import type { ListedImport } from "@etymon/server/imports/list-imports";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { get } from "@/http/api";
import { useProject, useRefreshProject } from "../projects/use-project";

const POLL_MS = 1000;

export const isUnderWay = ({ status }: ListedImport) => status === "queued" || status === "running";

/** The project's imports, latest first. They follow what other people import and undo. */
export function useImports() {
  const { id, edition } = useProject();
  return useQuery({
    queryKey: ["imports", id, edition],
    queryFn: () => get<ListedImport[]>(`/projects/${id}/imports`),
    placeholderData: (previous) => previous,
    refetchInterval: ({ state }) => (state.data?.some(isUnderWay) ? POLL_MS : false),
  });
}

/** Reads the project and its imports again. */
export function useRefreshImports(): () => Promise<void> {
  const { id } = useProject();
  const queries = useQueryClient();
  const refreshProject = useRefreshProject();
  return async () => {
    await Promise.all([refreshProject(), queries.invalidateQueries({ queryKey: ["imports", id] })]);
  };
}
