import { groupBy } from "@etymon/engine/basics/maps";
import { InputError } from "@etymon/engine/input-error";
import { type Coding, cogidColumn, cogidsColumn } from "@etymon/formats/native/read-codings";
import { uniqueIds } from "@etymon/formats/native/write";
import { conceptsByCode, NO_CODE, restartsForEachConcept } from "@etymon/formats/table/read-codes";
import type { Member } from "@etymon/judgments/member";
import { type Anchor, WordParts } from "@etymon/judgments/parts/word-parts";
import { db, pool } from "../database/client";
import { Prisma } from "../database/generated/client";
import { readAnchors } from "../lexicon/read-anchors";
import { CURRENT_REVISIONS, THEIR_DICTIONARIES } from "../lexicon/read-entries";
import { perEdition } from "../projects/per-edition";
import type { Gold, Labels } from "./report";

export interface KeyedEntry {
  id: number;
  key: string | null;
  dictionaryId: number;
}

/**
 * Joins a gold table to the entries by the IDs that an export gives them, which are the sources' own keys where those
 * do not repeat. If the table has concepts, each set lies within one. An empty COGID or a 0 says nothing.
 */
export function joinGold(fileName: string, codings: Coding[], entries: KeyedEntry[]): Gold {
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
  return { labels, scopes: concepts, within: concepts.size ? "concept" : undefined, unmatched };
}

// Empty cells are not stored, so a column shows only in the rows that fill it.
// The test of the whole text spares a project without such a column the join.
const readLikelyHeaders = perEdition(
  async (projectId) => db().$queryRaw<{ dictionaryId: number; headers: string[] }[]>`
    SELECT e."dictionaryId", array_agg(DISTINCT h) AS "headers"
    FROM ${Prisma.raw(CURRENT_REVISIONS)},
      jsonb_object_keys(r."fields") h
    WHERE e."projectId" = ${projectId}::uuid AND NOT e."retired"
      AND r."fields"::text ILIKE '%cog%' AND h ILIKE '%cog%'
    GROUP BY e."dictionaryId"`,
);

/** The header of the COGID column, or the COGIDS one, of each dictionary that was uploaded with one. */
export async function findCogidColumns(
  projectId: string,
  level?: "morpheme",
): Promise<{ dictionaryId: number; header: string }[]> {
  return (await readLikelyHeaders(projectId)).flatMap(({ dictionaryId, headers }) => {
    const header = headers[(level ? cogidsColumn : cogidColumn)(headers)];
    return header ? { dictionaryId, header } : [];
  });
}

interface CodedEntry {
  id: number;
  member: Member;
  segments: string[];
  cogid: string;
  concept: string;
  importId: string;
  dictionaryId: number;
}

/** Gives each morpheme its own of a word's codes. A word with more or fewer codes than morphemes says nothing. */
async function byMorpheme(projectId: string, words: CodedEntry[]): Promise<CodedEntry[]> {
  const anchors = await readAnchors(projectId);
  return words.flatMap((word) => {
    const parts = new WordParts(word.id, word.segments, anchors.get(word.id) as Anchor).divide([]);
    const codes = word.cogid.split(/\s+/);
    return codes.length === parts.length ? parts.map(({ member }, i) => ({ ...word, member, cogid: codes[i] })) : [];
  });
}

/**
 * The COGIDs that came with the uploads. Files of one language each must share their numbering, or it would say
 * nothing. A file of several may have its own, so its words are compared only with each other; and where the
 * numbers start again in each concept, only within that.
 */
export async function uploadedLabels(projectId: string, level?: "morpheme"): Promise<Gold> {
  const read = await pool().query<CodedEntry>(
    `SELECT e."id", e."id" AS "member", to_json(r."segments") AS "segments",
       r."fields" ->> c."header" AS "cogid", array_to_string(r."senses", '; ') AS "concept",
       d."importId", e."dictionaryId"
     FROM ${CURRENT_REVISIONS} ${THEIR_DICTIONARIES}
     JOIN json_to_recordset($2) AS c("dictionaryId" int, "header" text) ON c."dictionaryId" = e."dictionaryId"
     WHERE e."projectId" = $1 AND NOT e."retired" AND r."fields" ? c."header" ORDER BY e."id"`,
    [projectId, JSON.stringify(await findCogidColumns(projectId, level))],
  );
  const rows = level ? await byMorpheme(projectId, read.rows) : read.rows;
  const files = [...groupBy(rows, (row) => row.importId).values()];
  const hasSeveral = (file: CodedEntry[]) => file.some((row) => row.dictionaryId !== file[0].dictionaryId);
  const numberings = [...files.filter(hasSeveral), files.filter((file) => !hasSeveral(file)).flat()].filter(
    (words) => words.length > 0,
  );
  const labels: Labels = new Map();
  const scopes = new Map<Member, string>();
  let within: Gold["within"] = numberings.length > 1 ? "file" : undefined;
  numberings.forEach((words, numbering) => {
    const uses = conceptsByCode(words.map(({ cogid, concept }) => ({ codes: [cogid], concept })));
    const byConcept = restartsForEachConcept([...uses.values()]);
    if (byConcept) within = "concept";
    for (const { member, cogid, concept } of words) {
      if (NO_CODE.test(cogid)) continue;
      const scope = `${numbering}\t${byConcept ? concept : ""}`;
      scopes.set(member, scope);
      labels.set(member, `${scope}\t${cogid}`);
    }
  });
  return { labels, scopes, within };
}
