import { LRUCache } from "lru-cache";
import { readEdition } from "./read-edition";

const MOST_KEPT = 12;
const IDLE_MS = 2 * 60 * 60_000;

/**
 * Keeps in this process what is read from all of a project's entries, until its dictionaries change. Anything else that
 * the answer depends on must be among the arguments. Callers share one answer, so none may change it.
 */
export function perEdition<Rest extends string[], Value>(read: (projectId: string, ...rest: Rest) => Promise<Value>) {
  const kept = new LRUCache<string, Promise<Value>>({
    max: MOST_KEPT,
    ttl: IDLE_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });
  return async (projectId: string, ...rest: Rest): Promise<Value> => {
    const edition = await readEdition(projectId);
    const key = [projectId, edition, ...rest].join(" ");
    const known = kept.get(key);
    if (known) return known;
    const reading = read(projectId, ...rest);
    kept.set(key, reading);
    let holds = false;
    try {
      const value = await reading;
      // Restoring an import brings an edition back, so what was read during a change must not stay under it.
      holds = edition === (await readEdition(projectId));
      return value;
    } finally {
      if (!holds) kept.delete(key);
    }
  };
}
