import type { Team } from "@etymon/server/members/get-team";
import { useMutation, useQuery } from "@tanstack/react-query";
import { explain, get, post } from "@/http/api";
import { useMessages } from "@/ui/locale";
import { projectKey, useProject, useRefreshProject } from "../projects/use-project";
import { messages } from "./messages";

export function useTeam() {
  const { id } = useProject();
  return useQuery({
    queryKey: [...projectKey(id), "team"],
    queryFn: () => get<Team>(`/projects/${id}/members`),
  });
}

/** Posts to a path under the project, then reads the team and the person's own role again. */
export function useTeamChange<Answer>() {
  const t = useMessages(messages);
  const { id } = useProject();
  const refresh = useRefreshProject();
  return useMutation({
    mutationFn: ({ path, body }: { path: string; body?: object }) =>
      post<Answer>(`/projects/${id}${path}`, body).catch(explain({ 409: t.onlyOwner })),
    onSettled: refresh,
  });
}
