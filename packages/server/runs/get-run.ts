import { NotFound } from "../access/errors";
import type { Actor } from "../access/require-role";
import { listRuns } from "./list-runs";

export async function getRun(actor: Actor, projectId: string, runId: string) {
  const run = (await listRuns(actor, projectId)).find(({ id }) => id === runId);
  if (!run) throw new NotFound();
  const { id, status, error, settings, createdAt, finishedAt } = run;
  return { id, status, error, settings, createdAt, finishedAt };
}
