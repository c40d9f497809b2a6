import { JUDGMENT_LEVELS } from "@etymon/judgments/rows";
import { z } from "zod";
import { NotFound } from "../access/errors";
import { type Actor, requireRole } from "../access/require-role";
import { db } from "../database/client";
import { readEdition } from "../projects/read-edition";
import { dispatch } from "../queue/enqueue";
import { requireFinishedRun } from "../runs/list-proposals";

export const evaluationSchema = z.object({
  runIds: z.array(z.uuid()).min(1).max(10),
  reference: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("accepted"), level: z.enum(JUDGMENT_LEVELS) }),
    z.object({ kind: z.literal("column"), level: z.literal("morpheme").optional() }),
    z.object({ kind: z.literal("file"), goldId: z.uuid() }),
  ]),
});
export type EvaluationRequest = z.infer<typeof evaluationSchema>;
export type Reference = EvaluationRequest["reference"];

/** Well short of the hour after which a report is cleared away. */
const REUSED_MS = 50 * 60_000;

/** Gives the job that scores these runs: an earlier one, if no entry or decision has changed since that was asked for. */
export async function startEvaluation(actor: Actor, projectId: string, request: EvaluationRequest) {
  await requireRole(actor, projectId, "viewer");
  for (const runId of request.runIds) await requireFinishedRun(actor, projectId, runId);
  const { reference } = request;
  if (reference.kind === "file" && !(await db().gold.count({ where: { id: reference.goldId, projectId } }))) {
    throw new NotFound();
  }
  const { sequence } = await db().layer.findFirstOrThrow({ where: { projectId, shared: true } });
  const asked = { ...request, sequence, edition: await readEdition(projectId) };
  const createdAt = { gt: new Date(Date.now() - REUSED_MS) };
  const earlier = await db().evaluation.findFirst({
    where: { projectId, request: { equals: asked }, status: { not: "failed" }, createdAt },
    select: { id: true },
  });
  if (earlier) return earlier;
  const created = await db().evaluation.create({ data: { projectId, request: asked }, select: { id: true } });
  dispatch("evaluation", created.id);
  return created;
}
