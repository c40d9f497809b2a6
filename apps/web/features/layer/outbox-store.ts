// Edits that the server has not stored are kept in IndexedDB, so that they survive a reload.
import type { Edit } from "@etymon/judgments/log/history";
import type { Portrait, Subject } from "@etymon/judgments/log/portrait";
import type { Refusal } from "@etymon/judgments/refusal";
import { createStore, delMany, entries, set } from "idb-keyval";

export interface KeptEdit extends Edit {
  /** The number of the last change that the person had when they made it. */
  seen?: number;
  /** What it was about, and how that stood then. A bulk edit has none. */
  saw?: { subject: Subject; portrait: Portrait };
  /** Set once the server has said no. The edit is then kept only until the person has dismissed it. */
  refusal?: Refusal;
}

/** One person's kept edits for one layer. Command IDs are time-ordered, so key order is the order of editing. */
export function openOutboxStore(userId: string, layerId: string) {
  const store = createStore(`etymon/${userId}/${layerId}`, "edits");
  return {
    readAll: async () => (await entries<string, KeptEdit>(store)).map(([, edit]) => edit),
    keep: (edit: KeptEdit) => set(edit.commandId, edit, store),
    drop: (commandIds: string[]) => delMany(commandIds, store),
  };
}
