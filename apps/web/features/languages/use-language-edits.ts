import type { Language, Project } from "@etymon/server/projects/get-project";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { post } from "@/http/api";
import { projectKey, useProject, useRefreshProject } from "../projects/use-project";

interface Edit {
  path: string;
  body?: object;
  /** The languages as they will be, to show before the server answers. */
  expected?: Language[];
}

/** Sends edits one after another, so that ten quick moves end in the order that was last shown. */
export function useLanguageEdits() {
  const { id, languages } = useProject();
  const queries = useQueryClient();
  const refresh = useRefreshProject();
  const [error, setError] = useState<Error | null>(null);
  const mutationKey = ["languages", id];
  const show = (languages: Language[]) =>
    queries.setQueryData<Project>(projectKey(id), (project) => project && { ...project, languages });
  const { mutate } = useMutation({
    mutationKey,
    scope: { id },
    mutationFn: ({ path, body }: Edit & { before: Language[] }) => post(`/projects/${id}${path}`, body),
    onError(failure, { before }) {
      setError(failure);
      // A server that is away cannot be asked how things stand.
      show(before);
    },
    onSettled() {
      if (queries.isMutating({ mutationKey }) === 1) refresh();
    },
  });
  function edit(next: Edit) {
    setError(null);
    queries.cancelQueries({ queryKey: projectKey(id) });
    if (next.expected) show(next.expected);
    mutate({ ...next, before: languages });
  }
  return { edit, error };
}
