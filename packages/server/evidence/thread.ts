// Runs as a worker thread, built to dist/threads/evidence.js: one layer's desk, away from the server's requests.
import { parentPort, workerData } from "node:worker_threads";
import { Desk } from "./desk";
import type { Reply, Request } from "./desk-threads";

const desk = new Desk(workerData);
let last = Promise.resolve();

async function answer({ id, method, question }: Request): Promise<Reply> {
  try {
    return { id, answer: await desk[method](question as never), words: desk.words };
  } catch (error) {
    // An error loses its own name on the way to another thread.
    const { name, message, stack } = error as Error;
    return { id, error: { name, message, stack }, words: desk.words };
  }
}

parentPort?.on("message", (request: Request) => {
  last = last.then(async () => parentPort?.postMessage(await answer(request)));
});
