import { segmentEntry } from "@etymon/engine/sounds/spelling";
import type { SourceEntry } from "@etymon/formats/entry";
import { readDictionary } from "@etymon/formats/read";
import { levelsFor, realSets } from "./judge-codes";
import { checksumOf } from "./obstacles";
import { type SegmentedDictionary, segmentDictionaries } from "./segment-dictionaries";
import type { Upload } from "./upload";

const LISTED = 100;
const SHOWN_ENTRIES = 30;
const FIRST_ENTRIES = 2;

/** What an entry can have that is worth a look before it is imported. */
const TRAITS: ((entry: SourceEntry) => unknown)[] = [
  ({ variants }) => variants.length,
  ({ homonym }) => homonym,
  ({ parent }) => parent,
  ({ senses }) => senses.length > 1,
  ({ loan }) => loan,
];

/** The first entries, the first with each trait, one of each language, and others from all through the file. */
function sample(entries: SourceEntry[], dictionaries: SegmentedDictionary[]) {
  const step = Math.ceil(entries.length / SHOWN_ENTRIES);
  const picked = new Set([
    ...entries.slice(0, FIRST_ENTRIES),
    ...TRAITS.flatMap((trait) => entries.find(trait) ?? []),
    ...dictionaries.map(({ entries }, i) => entries[Math.floor((entries.length * i) / dictionaries.length)]),
    ...entries.filter((_, i) => i % step === 0),
  ]);
  return [...picked].slice(0, SHOWN_ENTRIES).flatMap((entry) => {
    const dictionary = dictionaries.find(({ language }) => language.name === entry.language);
    return dictionary ? { ...entry, segments: segmentEntry(entry, dictionary.spelling).segments } : [];
  });
}

/** How a file would be read, in a size that does not grow with it. */
export async function surveyFile(upload: Upload) {
  const reading = await readDictionary(upload, upload.options);
  const { format, choices, entries, errors, problems, codes, judgments } = reading;
  const dictionaries = segmentDictionaries(reading);
  return {
    format,
    choices,
    checksum: checksumOf(reading),
    errors: errors.slice(0, LISTED),
    errorCount: errors.length,
    problems: problems.slice(0, LISTED),
    problemCount: problems.length,
    entryCount: entries.length,
    entries: sample(entries, dictionaries),
    languages: dictionaries.map(({ language, entries, profile, spelling }) => ({
      ...language,
      entries: entries.length,
      preset: profile,
      unknownSymbols: [...new Set(entries.flatMap((entry) => segmentEntry(entry, spelling).unknown))].slice(0, LISTED),
    })),
    /** People's cognate codes, which can come in as judgments at one of `levels`. The file's own level is `level`. */
    judgments: judgments && {
      level: judgments.level,
      levels: levelsFor(judgments),
      sets: realSets(judgments).length,
      alone: judgments.alone.length,
    },
    /** How many words a machine put in sets. These never come in. */
    proposed: codes?.sets.flatMap(({ members }) => members.filter(({ status }) => status === "proposed")).length ?? 0,
  };
}
