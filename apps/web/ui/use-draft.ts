import { useSyncExternalStore } from "react";

const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Text that is typed but not yet part of an edit, or null. It is kept in the browser, across pages and reloads. */
export function useDraft(name: string): [string | null, (text: string | null) => void] {
  const key = `etymon/draft/${name}`;
  const draft = useSyncExternalStore(
    subscribe,
    () => localStorage.getItem(key),
    () => null,
  );
  function setDraft(text: string | null) {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    for (const listener of listeners) listener();
  }
  return [draft, setDraft];
}
