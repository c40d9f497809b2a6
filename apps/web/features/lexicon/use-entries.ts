import type { Entry } from "@etymon/server/lexicon/read-entries";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { createContext, use, useEffect } from "react";
import { useStore } from "zustand";
import { post } from "@/http/api";
import { useProject } from "../projects/use-project";
import type { createEntryCache } from "./entry-cache";

export const EntryCacheContext = createContext<ReturnType<typeof createEntryCache> | null>(null);

function useEntryCache() {
  const cache = use(EntryCacheContext);
  if (!cache) throw new Error("Entries are read within a project.");
  return cache;
}

/** Fetches entries that will be needed soon. */
export function usePrefetchedEntries(ids: number[]): void {
  const { load } = useEntryCache();
  useEffect(() => load(ids));
}

/** A map that holds these entries once they have arrived; the component renders again when they do. */
export function useEntries(ids: number[]): ReadonlyMap<number, Entry> {
  usePrefetchedEntries(ids);
  const { store } = useEntryCache();
  useStore(store, ({ entries }) => ids.filter((id) => entries.has(id)).length);
  return store.getState().entries;
}

/** The IDs of the entries that match a search, or undefined while there is no search. */
export function useEntrySearch(text: string): ReadonlySet<number> | undefined {
  const { id } = useProject();
  const { data } = useQuery({
    queryKey: ["search", id, text],
    queryFn: async ({ signal }) => new Set(await post<number[]>(`/projects/${id}/entries/search`, { text }, signal)),
    enabled: text.trim() !== "",
    placeholderData: keepPreviousData,
  });
  return text.trim() ? data : undefined;
}
