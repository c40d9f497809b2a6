import type { SourceEntry } from "@etymon/formats/entry";
import type { Reading, SourceLanguage } from "@etymon/formats/reading";
import { type DictionarySpelling, firstSpelling } from "../spelling/make-revision";

/** A file's entries of one language, with how they are read. */
export interface SegmentedDictionary extends DictionarySpelling {
  language: SourceLanguage;
  entries: SourceEntry[];
}

/** One dictionary for each language that has entries, in the file's order of languages. */
export function segmentDictionaries({ entries, languages }: Reading): SegmentedDictionary[] {
  const byName = new Map(languages.map(({ name }) => [name, [] as SourceEntry[]]));
  for (const entry of entries) byName.get(entry.language)?.push(entry);
  return languages.flatMap((language) => {
    const own = byName.get(language.name);
    return own?.length ? { language, entries: own, ...firstSpelling(own) } : [];
  });
}
