import { refreshAuto } from "@etymon/engine/auto/detect-auto";
import { detect } from "@etymon/engine/pipeline/detect";
import type { Detection } from "@etymon/engine/pipeline/detection";
import { levelOf, type Settings } from "@etymon/engine/pipeline/settings";
import { db } from "../database/client";
import { insertRows } from "../database/insert-rows";
import { fromJson, toJson } from "../database/json";
import { keepEvidence } from "../evidence/kept";
import { openResources } from "../resources/open-resources";
import { carryOver } from "./carry-over";
import { compareRuns } from "./compare-runs";
import { executeOnQueue } from "./execute-on-queue";
import { finishedRuns } from "./finished-runs";
import { freezeInput, type RunInput } from "./freeze-input";
import { dropSuperseded, keepGroundwork, readGroundwork } from "./groundwork";
import { keepMorphemes } from "./kept-morphemes";
import type { RunSummary } from "./list-runs";
import { nameSets } from "./morphemes";
import { downloadReporter, RunEnded, reportProgress } from "./progress";

/** The proposals appear all at once, and only once, however often the run's job is delivered. */
async function publish(
  run: { id: string; projectId: string; authorId: string },
  input: RunInput,
  detection: Detection,
) {
  const { entryIds, sequence, scope, request } = input;
  const level = levelOf(request.settings);
  const { sets: found, kept } = nameSets(input, detection);
  if (kept) await keepMorphemes(run.id, kept);
  if (detection.groundwork) await keepGroundwork(run.id, input, detection.groundwork);
  const last = (await finishedRuns(run.projectId, level)).at(0);
  const previous = last && { projectId: run.projectId, level, previousId: last.id };
  const sets = previous && request.settings.grow ? await carryOver(previous, found) : found;
  const groups = sets.map(({ members }) => members);
  const compared = previous && (await compareRuns(previous, groups));
  const proposals = sets.map(({ members, confidence, evidence }, i) => ({
    runId: run.id,
    number: i + 1,
    members,
    confidence,
    evidence,
    novelty: compared?.novelties[i] ?? null,
  }));
  const summary: RunSummary = {
    ...detection.record,
    ...scope,
    entries: entryIds.length,
    sequence,
    proposals: sets.length,
    refreshed: input.reuses !== undefined,
    news: compared?.news ?? null,
  };
  await db().$transaction(async (tx) => {
    const claimed = await tx.run.updateMany({
      where: { id: run.id, status: "running" },
      data: { status: "done", summary: toJson(summary), finishedAt: new Date() },
    });
    if (!claimed.count) return;
    await insertRows(tx, "Proposal", proposals);
    await dropSuperseded(tx, { ...run, level }, detection.groundwork !== undefined);
    // The first run sets the project's level. A later one takes only its author to another.
    await tx.project.updateMany({ where: { id: run.projectId, level: null }, data: { level } });
    await tx.projectMember.updateMany({ where: { projectId: run.projectId, userId: run.authorId }, data: { level } });
  });
}

/** Coordinates a run: the method issues rounds of units, which any worker may do, and combines their results. */
export async function performRun(runId: string): Promise<void> {
  const begin = (stage: "read" | "store") => reportProgress(runId, { stage, round: 1, done: 0, total: 1 });
  try {
    await begin("read");
    const run = await db().run.findUniqueOrThrow({ where: { id: runId } });
    const input = await freezeInput(run, fromJson<Settings>(run.settings));
    const { request, reuses, basis } = input;
    const detection = reuses
      ? await refreshAuto(await readGroundwork(reuses, basis), request, executeOnQueue(runId))
      : await detect(request, openResources({ onProgress: downloadReporter(runId) }), executeOnQueue(runId));
    await begin("store");
    await publish(run, input, detection);
    // Nobody waits for this: the proposals are there already.
    if (!request.settings.byMorpheme) await keepEvidence(run.projectId, runId);
  } catch (error) {
    if (!(error instanceof RunEnded)) throw error;
  }
}
