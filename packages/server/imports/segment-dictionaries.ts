import { segmentLanguage } from "@etymon/engine/sounds/segment-language";
import type { SourceEntry } from "@etymon/formats/entry";

/** A file's entries of one language, with how each is read. */
export interface SegmentedDictionary extends ReturnType<typeof segmentLanguage> {
  language: string;
  entries: SourceEntry[];
}

/** One dictionary for each language, in the order in which the languages first appear. */
export function segmentDictionaries(entries: SourceEntry[]): SegmentedDictionary[] {
  const byLanguage = new Map<string, SourceEntry[]>();
  for (const entry of entries) {
    if (!byLanguage.has(entry.language)) byLanguage.set(entry.language, []);
    byLanguage.get(entry.language)?.push(entry);
  }
  return [...byLanguage].map(([language, own]) => ({ language, entries: own, ...segmentLanguage(own) }));
}
