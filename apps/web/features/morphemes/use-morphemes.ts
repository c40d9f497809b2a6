import { heldParts } from "@etymon/judgments/parts/proposed-parts";
import { type Morpheme, WordParts } from "@etymon/judgments/parts/word-parts";
import type { EntryView } from "@etymon/server/lexicon/get-entries";
import type { GroupIndex } from "../review/group-index";
import { useLoneParts } from "./use-lone-parts";

const known = new WeakMap<EntryView, WordParts>();

export function partsOf(entry: EntryView): WordParts {
  const { id, segments, form, source, ownSegments, anchorRevision } = entry;
  const anchor = { form: source?.form ?? form, segments: ownSegments, revision: anchorRevision };
  const parts = known.get(entry) ?? new WordParts(id, segments, anchor);
  known.set(entry, parts);
  return parts;
}

/** Gives a word's morphemes as people have cut it, or else the run, or else its source. Undefined while that loads. */
export function useMorphemes(index: GroupIndex | undefined): ((entry: EntryView) => Morpheme[]) | undefined {
  const lone = useLoneParts();
  if (!index?.parts || !lone) return undefined;
  const { judgments, parts } = index;
  return (entry) =>
    partsOf(entry).divide([...heldParts(judgments, entry.id), ...parts.of(entry.id), ...lone.of(entry.id)]);
}
