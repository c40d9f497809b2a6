import { wordingOf } from "@etymon/engine/input-error";
import { UNEXPECTED } from "../access/errors";
import { db } from "../database/client";
import type { JobStatus } from "../database/generated/enums";
import { toJson } from "../database/json";
import { log } from "../log";
import { dispatch, type StoredJob } from "./enqueue";

export const UNFINISHED = { in: ["queued", "running"] satisfies JobStatus[] };

/** Ends a job that cannot go on. An InputError is the user's to read; anything else is ours, and is logged. */
export async function failJob(kind: StoredJob, id: string, cause: unknown): Promise<void> {
  const forUser = cause instanceof Error && cause.name === "InputError";
  if (!forUser) log.error({ err: cause, kind, id }, "A job failed");
  const where = { id, status: UNFINISHED };
  const data = { status: "failed", error: toJson(forUser ? wordingOf(cause) : UNEXPECTED) } as const;
  if (kind === "run") await db().run.updateMany({ where, data: { ...data, finishedAt: new Date() } });
  else if (kind === "import") await db().import.updateMany({ where, data: { ...data, bytes: null } });
  else if (kind === "reimport") await db().reimport.updateMany({ where, data });
  else if (kind === "export") await db().export.updateMany({ where, data });
  else if (kind === "respelling") await db().respelling.updateMany({ where, data });
  else await db().evaluation.updateMany({ where, data });
}

const RESULT_LIFE_MS = 60 * 60_000;

/**
 * Queues every unfinished row again, which changes nothing for those whose job is still there. So a crash between
 * storing and queueing, or an emptied Redis, loses no work. Also clears away what finished jobs left behind.
 */
export async function sweepJobs(): Promise<void> {
  const unfinished = { where: { status: UNFINISHED }, select: { id: true } };
  for (const { id } of await db().import.findMany(unfinished)) dispatch("import", id);
  for (const { id } of await db().reimport.findMany(unfinished)) dispatch("reimport", id);
  for (const { id } of await db().run.findMany(unfinished)) dispatch("run", id);
  for (const { id } of await db().export.findMany(unfinished)) dispatch("export", id);
  for (const { id } of await db().evaluation.findMany(unfinished)) dispatch("evaluation", id);
  for (const { id } of await db().respelling.findMany(unfinished)) dispatch("respelling", id);

  const expired = { where: { createdAt: { lt: new Date(Date.now() - RESULT_LIFE_MS) } } };
  await db().export.deleteMany({ where: { ...expired.where, release: null } });
  await db().evaluation.deleteMany(expired);
  await db().artifact.deleteMany({ where: { name: { startsWith: "work/" }, run: { NOT: { status: UNFINISHED } } } });
}
