import { segmentEntry } from "@etymon/engine/sounds/spelling";
import type { Correction } from "@etymon/judgments/rows";
import type { EntryView } from "@etymon/server/lexicon/get-entries";
import type { Language } from "@etymon/server/projects/get-project";
import { deepEqual } from "fast-equals";
import { createStore } from "zustand";
import { post } from "@/http/api";

const IDS_PER_REQUEST = 5000;
const RETRY_MS = 2000;

/** The entry as its source has it, with this correction laid over it as the server would. */
export function withCorrection(
  entry: EntryView,
  languages: Language[],
  correction?: Pick<Correction, "form" | "senses">,
): EntryView {
  if (!correction && !entry.source) return entry;
  const source = entry.source ?? { form: entry.form, senses: entry.senses };
  const form = correction?.form ?? source.form;
  const dictionary = languages.flatMap(({ dictionaries }) => dictionaries).find(({ id }) => id === entry.dictionaryId);
  const written = { form, segments: form === source.form ? entry.ownSegments : null };
  const { segments } = dictionary ? segmentEntry(written, dictionary.spelling) : entry;
  return { ...entry, form, segments, senses: correction?.senses ?? source.senses, source: correction ? source : null };
}

/** The entries of a project that this tab has needed so far. All that one render asks for come in one request. */
export function createEntryCache(projectId: string, languages: Language[]) {
  const entries = new Map<number, EntryView>();
  const asked = new Set<number>();
  const wanted: number[] = [];
  /** Those that the entries reflect. Until the layer is open, the entries stay as the server gave them. */
  let corrections: ReadonlyMap<string, Correction> | undefined;
  /** The map changes in place. `shown` counts the changes to the corrections, and `stored` those that the server has. */
  const store = createStore(() => ({ entries, shown: 0, stored: 0 }));

  function put(entry: EntryView): void {
    entries.set(entry.id, corrections ? withCorrection(entry, languages, corrections.get(String(entry.id))) : entry);
  }

  async function fetchBatch(ids: number[]): Promise<void> {
    try {
      for (const entry of await post<EntryView[]>(`/projects/${projectId}/entries/lookup`, { ids })) put(entry);
      store.setState({});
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

  /** Brings the entries in line with the layer's corrections, whoever made them and whether or not they are stored. */
  function correct(latest: ReadonlyMap<string, Correction>, allStored: boolean): void {
    const earlier = corrections;
    const changed = earlier
      ? [...new Set([...earlier.keys(), ...latest.keys()])].filter((id) => !deepEqual(earlier.get(id), latest.get(id)))
      : [...entries.keys()];
    if (!earlier || changed.length) corrections = new Map(latest);
    for (const entry of changed.flatMap((id) => entries.get(Number(id)) ?? [])) put(entry);
    const state = store.getState();
    const shown = state.shown + (changed.length || (!earlier && latest.size && !allStored) ? 1 : 0);
    const stored = allStored ? shown : state.stored;
    if (shown !== state.shown || stored !== state.stored) store.setState({ shown, stored });
  }

  return { store, load, correct };
}
