import { segmentEntry } from "@etymon/engine/sounds/spelling";
import { readDictionary } from "@etymon/formats/read";
import { type Actor, requireRole } from "../access/require-role";
import { segmentDictionaries } from "./segment-dictionaries";
import type { Upload } from "./upload";

const LISTED_PROBLEMS = 100;

export type Preview = Awaited<ReturnType<typeof previewUpload>>;

/** How a file would be read. Nothing is stored. */
export async function previewUpload(actor: Actor, projectId: string, upload: Upload) {
  await requireRole(actor, projectId, "curator");
  const { entries, errors, problems, choices } = await readDictionary(upload, upload.options);
  return {
    table: choices.table,
    encoding: choices.encoding,
    errors: errors.slice(0, LISTED_PROBLEMS),
    errorCount: errors.length,
    problems: problems.slice(0, LISTED_PROBLEMS),
    problemCount: problems.length,
    languages: segmentDictionaries(entries).map(({ language, entries, profile, spelling }) => ({
      name: language,
      entries: entries.length,
      preset: profile,
      example: {
        form: entries[0].form,
        segments: segmentEntry(entries[0], spelling).segments,
        senses: entries[0].senses,
      },
      unknownSymbols: [...new Set(entries.flatMap((entry) => segmentEntry(entry, spelling).unknown))].slice(
        0,
        LISTED_PROBLEMS,
      ),
    })),
  };
}
