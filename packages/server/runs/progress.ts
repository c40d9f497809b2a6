import type { Stage } from "@etymon/engine/pipeline/task";
import { db } from "../database/client";
import { toJson } from "../database/json";
import { UNFINISHED } from "../queue/stored-jobs";

export interface Progress {
  stage: "read" | "download" | Stage | "store";
  /** Units, or bytes of a download, in the current round. */
  done: number;
  total: number;
  /** How many rounds of this stage have begun; a method that learns as it goes comes back to a stage. */
  round: number;
}

/** The run was cancelled, or failed elsewhere. Its row already says so. */
export class RunEnded extends Error {}

export async function reportProgress(runId: string, progress: Progress): Promise<void> {
  const { count } = await db().run.updateMany({
    where: { id: runId, status: UNFINISHED },
    data: { status: "running", progress: toJson(progress) },
  });
  if (!count) throw new RunEnded();
}

export async function isRunning(runId: string): Promise<boolean> {
  return (await db().run.count({ where: { id: runId, status: "running" } })) > 0;
}
