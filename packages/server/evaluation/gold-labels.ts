import { InputError } from "@etymon/engine/input-error";
import { type Coding, cogidColumn } from "@etymon/formats/native/read-codings";
import { uniqueIds } from "@etymon/formats/native/write";
import { db, pool } from "../database/client";
import { CURRENT_REVISIONS } from "../lexicon/read-entries";
import type { Labels } from "./report";

export interface KeyedEntry {
  id: number;
  key: string | null;
  dictionaryId: number;
}

/**
 * Joins a gold table to the entries by the IDs that an export gives them, which are the sources' own keys where those
 * do not repeat. If the table has concepts, each set lies within one. An empty COGID says nothing.
 */
export function joinGold(fileName: string, codings: Coding[], entries: KeyedEntry[]) {
  const ids = uniqueIds(entries);
  const entryOf = new Map(ids.map((id, i) => [id, entries[i]]));
  const repeatedKeys = new Set(entries.filter(({ key }, i) => key !== ids[i]).map(({ key }) => key));
  const languageOfDictionary = new Map<number, string>();
  const labels: Labels = new Map();
  const concepts = new Map<number, string>();
  let unmatched = 0;
  for (const { id, cogid, judged, concept, language, line } of codings) {
    const entry = entryOf.get(id);
    if (!entry) {
      unmatched++;
      continue;
    }
    if (!language && repeatedKeys.has(id)) {
      throw new InputError({
        en: `${fileName}, line ${line}: several of this project's entries have the ID ${id}.`,
        es: `${fileName}, línea ${line}: varias entradas de este proyecto tienen el ID ${id}.`,
      });
    }
    if (language) {
      // Names may have changed since, but the words of one dictionary must all be of one language.
      const earlier = languageOfDictionary.get(entry.dictionaryId) ?? language;
      if (earlier.toLowerCase() !== language.toLowerCase()) {
        throw new InputError({
          en: `${fileName}, line ${line}: its IDs are not this project's, for they put ${earlier} and ${language} in one dictionary.`,
          es: `${fileName}, línea ${line}: sus ID no son los de este proyecto, pues ponen ${earlier} y ${language} en un mismo diccionario.`,
        });
      }
      languageOfDictionary.set(entry.dictionaryId, language);
    }
    if (concept) concepts.set(entry.id, concept);
    if (judged && cogid !== null) labels.set(entry.id, `${concept ?? ""}\t${cogid}`);
  }
  if (unmatched === codings.length)
    throw new InputError({
      en: `No ID in ${fileName} is that of an entry of this project.`,
      es: `Ningún ID de ${fileName} es el de una entrada de este proyecto.`,
    });
  return { labels, concepts, unmatched };
}

/** The header of the COGID column of each dictionary that was uploaded with one. */
export async function findCogidColumns(projectId: string): Promise<{ dictionaryId: number; header: string }[]> {
  // Empty cells are not stored, so a column shows only in the rows that fill it.
  const rows = await db().$queryRaw<{ dictionaryId: number; headers: string[] }[]>`
    SELECT e."dictionaryId", array_agg(DISTINCT h) AS "headers"
    FROM "Entry" e JOIN "Revision" r ON (r."projectId", r."entryId", r."number") = (e."projectId", e."id", e."revision"),
      jsonb_object_keys(r."fields") h
    WHERE e."projectId" = ${projectId}::uuid AND NOT e."retired" AND h ILIKE '%cog%' GROUP BY e."dictionaryId"`;
  return rows.flatMap(({ dictionaryId, headers }) => {
    const header = headers[cogidColumn(headers)];
    return header ? { dictionaryId, header } : [];
  });
}

/** The COGIDs that came with the uploads. They are taken to be numbered across all dictionaries. */
export async function uploadedLabels(projectId: string): Promise<Labels> {
  const { rows } = await pool().query<{ id: number; cogid: string }>(
    `SELECT e."id", r."fields" ->> c."header" AS "cogid" FROM ${CURRENT_REVISIONS}
     JOIN json_to_recordset($2) AS c("dictionaryId" int, "header" text) ON c."dictionaryId" = e."dictionaryId"
     WHERE e."projectId" = $1 AND r."fields" ? c."header" ORDER BY e."id"`,
    [projectId, JSON.stringify(await findCogidColumns(projectId))],
  );
  return new Map(rows.map(({ id, cogid }) => [id, cogid]));
}
