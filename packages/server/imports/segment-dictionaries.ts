import { groupBy } from "@etymon/engine/basics/maps";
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
  const byName = groupBy(entries, ({ language }) => language);
  return languages.flatMap((language) => {
    const own = byName.get(language.name);
    return own ? { language, entries: own, ...firstSpelling(own) } : [];
  });
}
