import type { Concept } from "@etymon/server/lexicon/list-concepts";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { get } from "@/http/api";
import { useStoredCorrections } from "../entries/use-entries";
import { useProject } from "../projects/use-project";

/** The concepts of the project's wordlists. A corrected gloss moves its word to another. */
export function useConcepts() {
  const { id, languages } = useProject();
  return useQuery({
    queryKey: ["concepts", id, languages, useStoredCorrections()],
    queryFn: () => get<Concept[]>(`/projects/${id}/concepts`),
    staleTime: Number.POSITIVE_INFINITY,
    structuralSharing: false,
    placeholderData: keepPreviousData,
  });
}
