import { choicesToKeep, type Reading, type SourceLanguage } from "@etymon/formats/reading";
import type { Transaction } from "../database/client";
import { insertRows } from "../database/insert-rows";
import { toJson } from "../database/json";
import { appendLanguage } from "../languages/add-language";
import { languageNamed } from "../languages/editing-languages";
import { inProject } from "../projects/in-project";
import { type DictionarySpelling, makeRevision } from "../spelling/make-revision";
import { segmentDictionaries } from "./segment-dictionaries";

const BATCH = 5000;

/** A language that the project has already is known whatever the case of its name, and keeps what is said of it. */
async function findOrAddLanguage(tx: Transaction, projectId: string, source: SourceLanguage): Promise<number> {
  const { name, glottocode } = source;
  const abbreviation = source.abbreviation ?? "";
  const languages = await tx.language.findMany({ where: { projectId } });
  const known = languageNamed(languages, name);
  if (!known) return (await appendLanguage(tx, languages, { projectId, name, glottocode, abbreviation })).id;
  const data = { glottocode: known.glottocode ?? glottocode, abbreviation: known.abbreviation || abbreviation };
  return (await tx.language.update({ where: inProject(projectId, known.id), data })).id;
}

/**
 * Adds a file's entries to a project, as one new dictionary for each language. Entry IDs follow the file's order,
 * and the first is returned.
 */
export async function storeEntries(
  tx: Transaction,
  { projectId, importId }: { projectId: string; importId: string },
  reading: Reading,
): Promise<number> {
  const { entries, wordlist, definitionLanguage } = reading;
  const { lastEntryId } = await tx.project.update({
    where: { id: projectId },
    data: { lastEntryId: { increment: entries.length } },
  });
  const firstId = lastEntryId - entries.length + 1;

  const readAs = toJson(choicesToKeep(reading.choices));
  const dictionaries: Record<string, DictionarySpelling & { id: number }> = Object.create(null);
  for (const { language, profile, spelling } of segmentDictionaries(reading)) {
    const languageId = await findOrAddLanguage(tx, projectId, language);
    const facts = { citation: language.citation ?? "", wordlist, definitionLanguage, readAs };
    const { lastDictionaryId: id } = await tx.project.update({
      where: { id: projectId },
      data: { lastDictionaryId: { increment: 1 } },
    });
    await tx.dictionary.create({
      data: { projectId, id, languageId, importId, profile, spelling: toJson(spelling), ...facts },
    });
    dictionaries[language.name] = { id, profile, spelling };
  }

  for (let start = 0; start < entries.length; start += BATCH) {
    const batch = entries.slice(start, start + BATCH).map((entry, i) => {
      return { entry, id: firstId + start + i, dictionary: dictionaries[entry.language] };
    });
    const entryRows = batch.map(({ entry, id, dictionary }) => {
      return { projectId, id, dictionaryId: dictionary.id, sourceKey: entry.key, revision: 1 };
    });
    const revisionRows = batch.map(({ entry, id, dictionary }) => {
      return { projectId, entryId: id, number: 1, ...makeRevision(entry, null, dictionary) };
    });
    await insertRows(tx, "Entry", entryRows);
    await insertRows(tx, "Revision", revisionRows);
  }
  return firstId;
}
