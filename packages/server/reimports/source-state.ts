import type { SourceEntry } from "@etymon/formats/entry";

/** What a source says of an entry, in the one shape in which a file's and a dictionary's entries are compared. */
export interface SourceState extends Omit<SourceEntry, "line" | "language"> {
  /** The source's own; empty if it has none. */
  segments: string[];
}

export const stateOf = ({ line, language, ...entry }: SourceEntry): SourceState => ({
  ...entry,
  segments: entry.segments ?? [],
});

/** Equal for two entries only if all but their keys is. The order of a file's columns does not count. */
export function contentOf(entry: SourceState): string {
  const { form, senses, segments, variants, homonym, parent, partOfSpeech, loan } = entry;
  const fields = Object.entries(entry.fields).sort(([a], [b]) => (a < b ? -1 : 1));
  return JSON.stringify([form, senses, segments, variants, homonym, parent, partOfSpeech, loan, fields]);
}
