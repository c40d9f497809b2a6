import type { SourceEntry } from "@etymon/formats/entry";
import { type DictionarySpelling, firstSpelling } from "../spelling/make-revision";

/** A file's entries of one language, with how they are read. */
export interface SegmentedDictionary extends DictionarySpelling {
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
  return [...byLanguage].map(([language, own]) => ({ language, entries: own, ...firstSpelling(own) }));
}
