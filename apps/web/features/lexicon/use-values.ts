import type { ValueKind } from "@etymon/server/lexicon/list-values";
import { useQuery } from "@tanstack/react-query";
import { post } from "@/http/api";
import { useProject } from "../projects/use-project";

const NONE: string[] = [];

/** The project's parts of speech or special characters, commonest first. */
export function useValues(of: ValueKind): string[] {
  const { id, languages } = useProject();
  const { data } = useQuery({
    queryKey: ["values", id, of, languages],
    queryFn: () => post<string[]>(`/projects/${id}/entries/values`, { of }),
    staleTime: 10 * 60_000,
    gcTime: Number.POSITIVE_INFINITY,
  });
  return data ?? NONE;
}
