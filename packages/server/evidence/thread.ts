// Runs as a worker thread, built to dist/threads/evidence.js: one project's desks, away from the server's requests.

import { parentPort, workerData } from "node:worker_threads";
import { LRUCache } from "lru-cache";
import { outcomeOf } from "../off-thread/outcome";
import { Desk } from "./desk";
import type { Reply, Request, ThreadSetUp } from "./desk-threads";

const { projectId, mostWords, idleMs } = workerData as ThreadSetUp;
/** One for each layer in use. */
const desks = new LRUCache<string, { desk: Desk }>({
  maxSize: mostWords,
  sizeCalculation: ({ desk }) => Math.min(mostWords, 1 + desk.words),
  ttl: idleMs,
  ttlAutopurge: true,
});
let last = Promise.resolve();

async function answer({ id, layerId, method, question }: Request): Promise<Reply> {
  const desk = desks.get(layerId)?.desk ?? new Desk({ projectId, layerId });
  const outcome = await outcomeOf(() => desk[method](question as never));
  // The cache measures a value again only if it is another object.
  desks.set(layerId, { desk });
  return { id, ...outcome, words: desks.calculatedSize };
}

parentPort?.on("message", (request: Request) => {
  last = last.then(async () => parentPort?.postMessage(await answer(request)));
});
