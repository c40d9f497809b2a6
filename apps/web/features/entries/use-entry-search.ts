import type { EntryQuery, SearchResult } from "@etymon/server/lexicon/search-entries";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { parseAsBoolean, parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import { useEffect, useState } from "react";
import { post } from "@/http/api";
import { useProject } from "../projects/use-project";
import { useStoredCorrections } from "./use-entries";

export const SEARCH_FIELDS = ["any", "form", "gloss", "sound"] as const;

export const QUERY = {
  text: parseAsString.withDefault(""),
  field: parseAsStringLiteral(SEARCH_FIELDS).withDefault("any"),
  exact: parseAsBoolean.withDefault(false),
};

/** A search that is kept in the address. */
export function useQueryInUrl(): [Required<EntryQuery>, (query: EntryQuery) => void] {
  return useQueryStates(QUERY, { urlKeys: { text: "q", field: "in" } });
}

/**
 * The IDs of the entries that match, best first; undefined while there is no search or no answer yet. The last answer
 * stays while the next one loads.
 */
export function useEntrySearch({ text, field = "any", exact = false }: EntryQuery) {
  const { id, languages } = useProject();
  const words = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  const wanted = JSON.stringify({ text: words, field, exact });
  // A search starts at once, unless one is under way: the database would finish that even if it were abandoned.
  const [asked, setAsked] = useState(wanted);
  const query: EntryQuery = JSON.parse(asked);
  const { data, error, isFetching } = useQuery({
    queryKey: ["search", id, query, useStoredCorrections(), languages],
    queryFn: async () => ({ ...(await post<SearchResult>(`/projects/${id}/entries/search`, query)), query }),
    enabled: query.text !== "",
    placeholderData: (previous) => (query.text ? keepPreviousData(previous) : undefined),
    staleTime: 60_000,
    gcTime: 60_000,
    retry: false,
    structuralSharing: false,
  });
  useEffect(() => {
    if (!isFetching) setAsked(wanted);
  }, [isFetching, wanted]);
  const found = words ? data : undefined;
  return {
    ids: found?.ids,
    /** The search that the IDs answer. */
    answered: found?.query,
    problem: found?.problem,
    pending: words !== "" && (isFetching || asked !== wanted),
    error: words ? error : null,
  };
}
