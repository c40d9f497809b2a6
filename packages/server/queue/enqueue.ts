import { log } from "../log";
import { type Job, openQueue } from "./backend";

/** Jobs that stand for a row of the same name, which holds their input, status and result. */
export type StoredJob = "import" | "reimport" | "run" | "export" | "evaluation" | "respelling";

/** "unit" holds the featurize, classify and cluster jobs into which a run is cut. */
export type QueueName = StoredJob | "unit";

const queues = new Map<QueueName, ReturnType<typeof openQueue>>();

/** Adds jobs, except those whose ID is already waiting or running. The queue keeps no history: the database has it. */
export async function enqueue(name: QueueName, jobs: { id: string; name: string; data: object }[]): Promise<void> {
  const queue = queues.get(name) ?? openQueue(name);
  queues.set(name, queue);
  await queue.addBulk(
    jobs.map(({ id, ...job }): Job => ({ ...job, opts: { jobId: id, removeOnComplete: true, removeOnFail: true } })),
  );
}

/** Queues the job of a row that has been stored. Nobody waits for the queue: if it is down, the sweep tries again. */
export function dispatch(kind: StoredJob, id: string): void {
  enqueue(kind, [{ id, name: kind, data: { id } }]).catch((error) => log.warn(error, "A job could not be queued yet"));
}
