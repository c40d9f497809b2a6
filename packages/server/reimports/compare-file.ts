import { groupBy } from "@etymon/engine/basics/maps";
import type { EarlierReading, ReadOptions } from "@etymon/formats/options";
import { refuseOnErrors } from "@etymon/formats/problems";
import { readDictionary } from "@etymon/formats/read";
import { choicesToKeep } from "@etymon/formats/reading";
import { judgedEntries } from "@etymon/judgments/imports/follow-entries";
import { deepEqual } from "fast-equals";
import { db, pool, type Transaction } from "../database/client";
import { insertRows } from "../database/insert-rows";
import { fromJson, toJson } from "../database/json";
import { checksumOf } from "../imports/obstacles";
import { currentSharedLayer } from "../layers/layer-cache";
import { SOURCE_REVISIONS } from "../lexicon/read-anchors";
import { UNFINISHED } from "../queue/stored-jobs";
import { chooseDictionaries } from "./choose-dictionaries";
import type { ComparedLanguage, Outline, Targets } from "./outline";
import { type Difference, planDictionary } from "./plan";
import { type SourceState, stateOf } from "./source-state";

const LISTED_PROBLEMS = 100;

/** A dictionary's entries as its source last had them, the retired ones too. */
async function readSources(projectId: string, dictionaryId: number) {
  const { rows } = await pool().query<{ id: number; retired: boolean; source: SourceState }>(
    `SELECT e."id", e."retired", json_build_object(
       'key', e."sourceKey", 'form', s."form", 'senses', s."senses", 'segments', s."ownSegments", 'variants', s."variants",
       'homonym', s."homonym", 'parent', s."parent", 'partOfSpeech', s."partOfSpeech", 'loan', s."loan", 'fields', s."fields"
     ) AS "source"
     FROM "Entry" e, ${SOURCE_REVISIONS}
     WHERE e."projectId" = $1 AND e."dictionaryId" = $2 ORDER BY e."id"`,
    [projectId, dictionaryId],
  );
  return rows;
}

/** What people answered in an earlier comparison of the same file: by entry, the text that they chose, or null for none. */
async function readAnswers(tx: Transaction, reimportId: string) {
  const rows = await tx.$queryRaw<{ entryId: number; after: SourceState | null }[]>`
    SELECT d."entryId", chosen."after" FROM "Difference" d
    LEFT JOIN "Difference" chosen ON (chosen."reimportId", chosen."number") = (d."reimportId", d."answer")
    WHERE d."reimportId" = ${reimportId}::uuid AND d."answer" IS NOT NULL`;
  return new Map<number | null, SourceState | null>(rows.map(({ entryId, after }) => [entryId, after]));
}

function keepAnswers(differences: Difference[], answers: Map<number | null, SourceState | null>): void {
  const untaken = new Map(differences.map(({ number, after }) => [number, after]));
  for (const difference of differences) {
    const earlier = answers.get(difference.entryId);
    if (earlier === undefined || !difference.candidates) continue;
    difference.answer = earlier ? (difference.candidates.find((n) => deepEqual(untaken.get(n), earlier)) ?? null) : 0;
    untaken.delete(difference.answer ?? 0);
  }
}

/** Reads the file, and stores what applying it would do. It changes no dictionary, and holds up no edit. */
export async function compareFile(id: string): Promise<void> {
  const { rows } = await pool().query<{
    projectId: string;
    name: string;
    bytes: Buffer;
    options: ReadOptions;
    targets: Targets;
  }>(`SELECT "projectId", "fileName" AS "name", "bytes", "options", "targets" FROM "Reimport" WHERE "id" = $1`, [id]);
  const [upload] = rows;
  if (!upload) return;
  const { projectId } = upload;
  const reading = await readDictionary(upload, upload.options);
  const { entries, errors, problems } = reading;
  refuseOnErrors(upload.name, errors);
  const byLanguage = groupBy(entries, ({ language }) => language);
  // Editions are read before entries, so a change in between makes the plan stale, and never wrong.
  const dictionaries = await chooseDictionaries(db(), projectId, byLanguage, upload.targets);
  const { judgments } = await currentSharedLayer(projectId);
  const judged = judgedEntries(judgments);

  await db().$transaction(async (tx) => {
    const where = { id, step: "compare", status: UNFINISHED } as const;
    if (!(await tx.reimport.updateMany({ where, data: { status: "done" } })).count) return;
    const answers = await readAnswers(tx, id);
    await tx.difference.deleteMany({ where: { reimportId: id } });
    const languages: ComparedLanguage[] = [];
    let stored = 0;
    for (const [name, incoming] of byLanguage) {
      const dictionary = dictionaries.get(name);
      if (!dictionary) {
        languages.push({ name, entries: incoming.length, dictionary: null });
        continue;
      }
      const old = (await readSources(projectId, dictionary.id)).map((entry) => ({
        ...entry,
        correction: judgments.rows.corrections.get(String(entry.id)) ?? null,
        judged: judged.has(entry.id),
      }));
      const differences = planDictionary(old, incoming.map(stateOf), stored);
      if (answers.size) keepAnswers(differences, answers);
      const place = { reimportId: id, dictionaryId: dictionary.id };
      await insertRows(
        tx,
        "Difference",
        differences.map((difference) => ({ ...place, ...difference })),
      );
      stored += differences.length;
      const live = old.filter(({ retired }) => !retired).length;
      const readAs = fromJson<EarlierReading | null>(dictionary.readAs);
      const compared = { id: dictionary.id, edition: dictionary.edition, entries: live, readAs };
      languages.push({ name, entries: incoming.length, dictionary: compared });
    }
    const outline: Outline = {
      languages,
      problems: problems.slice(0, LISTED_PROBLEMS),
      problemCount: problems.length,
      checksum: checksumOf(reading),
      readAs: choicesToKeep(reading.choices),
    };
    await tx.reimport.updateMany({ where: { id }, data: { outline: toJson(outline) } });
    await tx.$executeRaw`ANALYZE "Difference"`;
  });
}
