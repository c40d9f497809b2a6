import type { Entry } from "@etymon/server/lexicon/read-entries";
import { createStore } from "zustand";
import { post } from "@/http/api";

const IDS_PER_REQUEST = 5000;
const RETRY_MS = 2000;

/** The entries of a project that this tab has needed so far. All that one render asks for come in one request. */
export function createEntryCache(projectId: string) {
  const entries = new Map<number, Entry>();
  const asked = new Set<number>();
  const wanted: number[] = [];
  /** The map changes in place; its wrapper is replaced each time it does. */
  const store = createStore(() => ({ entries }));

  async function fetchBatch(ids: number[]): Promise<void> {
    try {
      for (const entry of await post<Entry[]>(`/projects/${projectId}/entries/lookup`, { ids })) {
        entries.set(entry.id, entry);
      }
      store.setState({ entries }, true);
    } catch {
      // The save state already tells the person that the server is away.
      setTimeout(() => fetchBatch(ids), RETRY_MS);
    }
  }

  function load(ids: number[]): void {
    if (!wanted.length) {
      queueMicrotask(() => {
        while (wanted.length) fetchBatch(wanted.splice(0, IDS_PER_REQUEST));
      });
    }
    for (const id of ids) {
      if (!asked.has(id)) wanted.push(id);
      asked.add(id);
    }
  }

  return { store, load };
}
