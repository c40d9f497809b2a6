import { InputError } from "@etymon/engine/input-error";
import type { SourceEntry } from "@etymon/formats/entry";
import { MAX_ENTRIES } from "@etymon/formats/limits";
import type { Transaction } from "../database/client";
import { insertRows } from "../database/insert-rows";
import { toJson } from "../database/json";
import { appendLanguage } from "../languages/add-language";
import { makeRevision } from "../spelling/make-revision";
import { segmentDictionaries } from "./segment-dictionaries";

/** A language that the project has already is known whatever the case of its name. */
async function findOrAddLanguage(tx: Transaction, projectId: string, name: string): Promise<number> {
  const languages = await tx.language.findMany({ where: { projectId } });
  const known = languages.find((language) => language.name.toLowerCase() === name.toLowerCase());
  return (known ?? (await appendLanguage(tx, languages, { projectId, name }))).id;
}

/** Adds a file's entries to a project, as one new dictionary for each language. Entry IDs follow the file's order. */
export async function storeEntries(
  tx: Transaction,
  { projectId, importId }: { projectId: string; importId: string },
  entries: SourceEntry[],
): Promise<void> {
  const dictionaries = segmentDictionaries(entries);
  // Taking the IDs locks the project, so imports into it happen one after another.
  const { lastEntryId } = await tx.project.update({
    where: { id: projectId },
    data: { lastEntryId: { increment: entries.length } },
  });
  if (entries.length + (await tx.entry.count({ where: { projectId, retired: false } })) > MAX_ENTRIES) {
    throw new InputError(`A project holds at most ${MAX_ENTRIES.toLocaleString("en")} entries.`);
  }
  const idOf = new Map(entries.map((entry, i) => [entry, lastEntryId - entries.length + i + 1]));

  for (const { language, entries: own, profile, spelling } of dictionaries) {
    const languageId = await findOrAddLanguage(tx, projectId, language);
    const { id: dictionaryId } = await tx.dictionary.create({
      data: { languageId, importId, profile, spelling: toJson(spelling) },
    });
    const entryRows = own.map((entry) => ({
      projectId,
      id: idOf.get(entry),
      dictionaryId,
      sourceKey: entry.key,
      revision: 1,
    }));
    const revisionRows = own.map((entry) => ({
      projectId,
      entryId: idOf.get(entry),
      number: 1,
      ...makeRevision(entry, null, { profile, spelling }),
    }));
    await insertRows(tx, "Entry", entryRows);
    await insertRows(tx, "Revision", revisionRows);
  }
}
