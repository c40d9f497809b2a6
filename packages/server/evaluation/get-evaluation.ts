import { NotFound } from "../access/errors";
import { type Actor, requireRole, requireUuid } from "../access/require-role";
import { db } from "../database/client";
import { fromJson } from "../database/json";
import type { Report } from "./report";

export async function getEvaluation(actor: Actor, projectId: string, evaluationId: string) {
  await requireRole(actor, projectId, "viewer");
  const found = await db().evaluation.findFirst({ where: { id: requireUuid(evaluationId), projectId } });
  if (!found) throw new NotFound();
  return { status: found.status, error: found.error, report: fromJson<Report | null>(found.result) };
}
