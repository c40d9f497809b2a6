import { InputError } from "@etymon/engine/input-error";
import type { Settings } from "@etymon/engine/pipeline/settings";
import { readCodings } from "@etymon/formats/native/read-codings";
import { db, pool } from "../database/client";
import { fromJson, toJson } from "../database/json";
import { currentSharedLayer } from "../layers/layer-cache";
import { UNFINISHED } from "../queue/stored-jobs";
import { readProposals } from "../runs/list-proposals";
import type { RunSummary } from "../runs/list-runs";
import { givenWords } from "./given-words";
import { joinGold, type KeyedEntry, uploadedLabels } from "./gold-labels";
import type { Gold, Labels, Report } from "./report";
import { reviewedLabels } from "./reviewed-labels";
import { scoreRun, setsOf } from "./score-run";
import type { EvaluationRequest, Reference } from "./start-evaluation";

async function readKeyedEntries(projectId: string): Promise<KeyedEntry[]> {
  const { rows } = await pool().query<KeyedEntry>(
    `SELECT "id", "sourceKey" AS "key", "dictionaryId" FROM "Entry" WHERE "projectId" = $1 AND NOT "retired" ORDER BY "id"`,
    [projectId],
  );
  return rows;
}

async function readReference(projectId: string, reference: Reference, entries: KeyedEntry[]): Promise<Gold> {
  if (reference.kind === "column") return uploadedLabels(projectId);
  if (reference.kind === "accepted") {
    return reviewedLabels((await currentSharedLayer(projectId)).judgments, reference.level);
  }
  const { rows } = await pool().query<{ name: string; bytes: Buffer }>(
    `SELECT "fileName" AS "name", "bytes" FROM "Gold" WHERE "id" = $1`,
    [reference.goldId],
  );
  if (!rows.length)
    throw new InputError({
      en: "This gold file has been removed.",
      es: "Este archivo de referencia se ha quitado.",
    });
  return joinGold(rows[0].name, readCodings(rows[0]), entries);
}

/** Each run, in the order asked for, with what it was told and what it read. */
async function readRuns(projectId: string, runIds: string[], entries: KeyedEntry[]) {
  const dictionaryOf = new Map(entries.map(({ id, dictionaryId }) => [id, dictionaryId]));
  const { id, sequence, judgments } = await currentSharedLayer(projectId);
  const layer = { id, sequence, snapshot: judgments.snapshot() };
  const runs = [];
  for (const runId of runIds) {
    const run = await db().run.findUniqueOrThrow({ where: { id: runId } });
    const summary = fromJson<RunSummary>(run.summary);
    const dictionaries = new Set<unknown>(summary.dictionaryIds);
    runs.push({
      runId,
      given: await givenWords(layer, { level: fromJson<Settings>(run.settings).level, sequence: summary.sequence }),
      hasRead: (entry: number) => entry <= summary.lastEntryId && dictionaries.has(dictionaryOf.get(entry)),
    });
  }
  return runs;
}

const keeping = (labels: Labels, keep: (entry: number) => boolean): Labels =>
  new Map([...labels].filter(([entry]) => keep(entry)));

/** So that their scores compare, all runs are scored on the same words: those that each read and none was told of. */
async function evaluate(projectId: string, { runIds, reference }: EvaluationRequest): Promise<Report> {
  const entries = await readKeyedEntries(projectId);
  const gold = await readReference(projectId, reference, entries);
  const { labels, within, unmatched = 0 } = gold;
  const asked = await readRuns(projectId, runIds, entries);
  const scorable = asked.filter(
    ({ given, hasRead }) => setsOf(keeping(labels, (entry) => hasRead(entry) && !given.has(entry))).length > 0,
  );
  const counted = scorable.length ? scorable : asked;
  const read = keeping(labels, (entry) => counted.every((run) => run.hasRead(entry)));
  const scored = keeping(read, (entry) => counted.every((run) => !run.given.has(entry)));
  const report: Report = {
    unmatched,
    within,
    words: { all: labels.size, unread: labels.size - read.size, given: read.size - scored.size, scored: scored.size },
    sets: setsOf(scored).length,
    runs: [],
    unscored: asked.filter((run) => !scorable.includes(run)).map((run) => run.runId),
  };
  for (const { runId } of report.sets ? scorable : []) {
    report.runs.push({ runId, ...scoreRun(scored, await readProposals(runId), gold) });
  }
  return report;
}

export async function performEvaluation(evaluationId: string): Promise<void> {
  const where = { id: evaluationId, status: UNFINISHED };
  const job = await db().evaluation.findFirst({ where });
  if (!job) return;
  const report = await evaluate(job.projectId, fromJson<EvaluationRequest>(job.request));
  await db().evaluation.updateMany({ where, data: { status: "done", result: toJson(report) } });
}
