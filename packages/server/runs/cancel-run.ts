import { type Actor, requireRole, requireUuid } from "../access/require-role";
import { db } from "../database/client";
import { UNFINISHED } from "../queue/stored-jobs";

/** The run's jobs read its status before each unit, so they stop within about a second, on whichever worker. */
export async function cancelRun(actor: Actor, projectId: string, runId: string): Promise<void> {
  await requireRole(actor, projectId, "curator");
  await db().run.updateMany({
    where: { id: requireUuid(runId), projectId, status: UNFINISHED },
    data: { status: "cancelled", finishedAt: new Date() },
  });
}
