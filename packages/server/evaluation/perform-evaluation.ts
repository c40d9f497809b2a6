import { InputError } from "@etymon/engine/input-error";
import { type ChosenLevel, levelOf, type Settings } from "@etymon/engine/pipeline/settings";
import { readCodings } from "@etymon/formats/native/read-codings";
import { entryOf, type Member } from "@etymon/judgments/member";
import { matchParts, ProposedParts } from "@etymon/judgments/parts/proposed-parts";
import { db, pool } from "../database/client";
import { fromJson, toJson } from "../database/json";
import { currentSharedLayer } from "../layers/layer-cache";
import { readEdition } from "../projects/read-edition";
import { UNFINISHED } from "../queue/stored-jobs";
import { readKept } from "../runs/kept-morphemes";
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

async function readReference(projectId: string, reference: Reference): Promise<Gold> {
  if (reference.kind === "column") return uploadedLabels(projectId, reference.level);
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
  return joinGold(rows[0].name, await readCodings(rows[0]), await readKeyedEntries(projectId));
}

/** The entries that a run read, and that are not retired. */
async function readScope(projectId: string, { dictionaryIds, lastEntryId }: RunSummary): Promise<Set<number>> {
  const { rows } = await pool().query<{ ids: number[] | null }>(
    `SELECT json_agg("id") AS "ids" FROM "Entry"
     WHERE "projectId" = $1 AND NOT "retired" AND "dictionaryId" = ANY($2) AND "id" <= $3`,
    [projectId, dictionaryIds, lastEntryId],
  );
  return new Set(rows[0].ids);
}

/** Each run, in the order asked for, with what it was told and what it read. */
async function readRuns(projectId: string, runIds: string[]) {
  const { id, sequence, judgments } = await currentSharedLayer(projectId);
  const layer = { id, sequence, snapshot: judgments.snapshot() };
  const runs = [];
  for (const runId of runIds) {
    const run = await db().run.findUniqueOrThrow({ where: { id: runId } });
    const summary = fromJson<RunSummary>(run.summary);
    const scope = await readScope(projectId, summary);
    const level = levelOf(fromJson<Settings>(run.settings));
    runs.push({
      runId,
      level,
      given: await givenWords(layer, { level, sequence: summary.sequence }),
      hasRead: (entry: number) => scope.has(entry),
    });
  }
  return runs;
}

const keeping = (labels: Labels, keep: (entry: number) => boolean): Labels =>
  new Map([...labels].filter(([member]) => keep(entryOf(member))));

/** Against whole words a run of morphemes is scored by its strict coding. Against parts, its own count as those they overlap. */
async function readScored({ runId, level }: { runId: string; level: ChosenLevel }, parts?: Member[]) {
  if (!parts) return level === "morpheme" ? readKept(runId, "wordSets") : readProposals(runId);
  const proposals = await readProposals(runId);
  const [proposed, judged] = [proposals.map(({ members }) => members), [parts]].map(
    (groups) => new ProposedParts(groups),
  );
  const fit = (member: Member) =>
    matchParts(proposed.of(entryOf(member)), judged.of(entryOf(member))).get(member) ?? [];
  return proposals.map((proposal) => ({ ...proposal, members: proposal.members.flatMap(fit) }));
}

/** So that their scores compare, all runs are scored on the same words: those that each read and none was told of. */
async function evaluate(projectId: string, { runIds, reference }: EvaluationRequest): Promise<Report> {
  const gold = await readReference(projectId, reference);
  const { labels, within, unmatched = 0 } = gold;
  const asked = await readRuns(projectId, runIds);
  const parts = reference.kind !== "file" && reference.level === "morpheme" ? [...labels.keys()] : undefined;
  const scorable = asked.filter(
    ({ level, given, hasRead }) =>
      (!parts || level === "morpheme") &&
      setsOf(keeping(labels, (entry) => hasRead(entry) && !given.has(entry))).length > 0,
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
  for (const run of report.sets ? scorable : []) {
    report.runs.push({ runId: run.runId, ...scoreRun(scored, await readScored(run, parts), gold) });
  }
  return report;
}

export async function performEvaluation(evaluationId: string): Promise<void> {
  const where = { id: evaluationId, status: UNFINISHED };
  const job = await db().evaluation.findFirst({ where });
  if (!job) return;
  const { edition, ...asked } = fromJson<EvaluationRequest & { edition?: string }>(job.request);
  const report = await evaluate(job.projectId, asked);
  // Restoring an import brings an edition back, so a report on other entries must not be found under it.
  const request = edition === (await readEdition(job.projectId)) ? undefined : asked;
  await db().evaluation.updateMany({ where, data: { status: "done", result: toJson(report), request } });
}
