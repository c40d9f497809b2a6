import type { EntryView } from "@etymon/server/lexicon/get-entries";
import { createContext, use, useEffect, useLayoutEffect } from "react";
import { useStore } from "zustand";
import type { LayerState } from "../layer/layer-session";
import { LayerContext } from "../layer/use-layer";
import { useProject } from "../projects/use-project";
import type { createEntryCache } from "./entry-cache";

export const EntryCacheContext = createContext<ReturnType<typeof createEntryCache> | null>(null);

export function useEntryCache() {
  const cache = use(EntryCacheContext);
  if (!cache) throw new Error("Entries are read within a project.");
  return cache;
}

/** Called once in a project. From then on every entry shows the open layer's corrections. */
export function useCorrectionsInEntries(): void {
  const { correct } = useEntryCache();
  const layer = use(LayerContext);
  // A seat's layer has none, and its entries stay as the server gave them.
  const isShared = !useProject().seat;
  useLayoutEffect(() => {
    if (!layer || !isShared) return;
    const follow = ({ current, waiting }: LayerState) => correct(current.judgments.rows.corrections, waiting === 0);
    follow(layer.store.getState());
    return layer.store.subscribe(follow);
  }, [layer, isShared, correct]);
}

/** A number that changes when corrections reach the server, for the keys of queries whose answers they may change. */
export const useStoredCorrections = () => useStore(useEntryCache().store, (state) => state.stored);

/** Fetches entries that will be needed soon. */
export function usePrefetchedEntries(ids: number[]): void {
  const { load } = useEntryCache();
  useEffect(() => load(ids));
}

/** A map that holds these entries once they have arrived; the component renders again when they arrive or change. */
export function useEntries(ids: number[]): ReadonlyMap<number, EntryView> {
  usePrefetchedEntries(ids);
  const { store } = useEntryCache();
  useStore(store, ({ entries, shown }) => `${shown} ${ids.filter((id) => entries.has(id)).length}`);
  return store.getState().entries;
}
