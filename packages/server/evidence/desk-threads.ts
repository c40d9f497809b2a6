import { LRUCache } from "lru-cache";
import type { LayerAddress } from "../layers/require-layer";
import { answerOf, type Outcome } from "../off-thread/outcome";
import { threadFile } from "../paths";
import type { Desk } from "./desk";

export type Method = "warm" | "examine" | "list" | "table" | "workbook";
export type Question<M extends Method> = Parameters<Desk[M]>[0];
export type Answer<M extends Method> = Awaited<ReturnType<Desk[M]>>;

export interface ThreadSetUp {
  projectId: string;
  mostWords: number;
  idleMs: number;
}

export interface Request {
  id: number;
  layerId: string;
  method: Method;
  question: unknown;
}

export interface Reply extends Outcome {
  id: number;
  /** How many the thread now holds. */
  words: number;
}

/** Memory is reckoned in words. An empty thread takes about as much as this many, and all threads at most the other. */
const THREAD_WORDS = 100_000;
const MOST_WORDS = 1_000_000;
const IDLE_MS = 2 * 60 * 60_000;

// An import would have Next try to bundle the thread's file.
const { Worker } = process.getBuiltinModule("node:worker_threads");

class DeskThread {
  private readonly worker: InstanceType<typeof Worker>;
  private readonly waiting = new Map<number, { resolve(reply: Reply): void; reject(error: Error): void }>();
  private lastId = 0;
  private retired = false;
  hasEnded = false;

  constructor(projectId: string) {
    const workerData: ThreadSetUp = { projectId, mostWords: MOST_WORDS - THREAD_WORDS, idleMs: IDLE_MS };
    this.worker = new Worker(threadFile("evidence"), { workerData, execArgv: [] });
    this.worker.on("message", (reply: Reply) => {
      this.waiting.get(reply.id)?.resolve(reply);
      this.waiting.delete(reply.id);
      if (this.retired) this.retire();
    });
    const end = (error: Error) => {
      this.hasEnded = true;
      for (const { reject } of this.waiting.values()) reject(error);
    };
    this.worker.on("error", end).on("exit", () => end(new Error("The thread for evidence has ended.")));
    this.worker.unref();
  }

  send(layerId: string, method: Method, question: unknown): Promise<Reply> {
    const id = ++this.lastId;
    this.worker.postMessage({ id, layerId, method, question } satisfies Request);
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  /** Ends the thread once it has answered what it was asked. */
  retire(): void {
    this.retired = true;
    if (!this.waiting.size) this.worker.terminate();
  }
}

type Threads = LRUCache<string, { thread: DeskThread; words: number }>;

// Next bundles this module more than once, and all copies must share the threads.
const shared = globalThis as { etymonDesks?: Threads };
shared.etymonDesks ??= new LRUCache({
  maxSize: MOST_WORDS,
  sizeCalculation: ({ words }) => Math.min(MOST_WORDS, THREAD_WORDS + words),
  ttl: IDLE_MS,
  ttlAutopurge: true,
  updateAgeOnGet: true,
  noDisposeOnSet: true,
  dispose: ({ thread }) => thread.retire(),
}) as Threads;
const threads = shared.etymonDesks;

/** Each project in use has a thread of its own, so that a large one which is loading holds up no other. */
export async function askDesk<M extends Method>(
  { projectId, layerId }: LayerAddress,
  method: M,
  question: Question<M>,
): Promise<Answer<M>> {
  let thread = threads.get(projectId)?.thread;
  if (!thread || thread.hasEnded) {
    thread = new DeskThread(projectId);
    threads.set(projectId, { thread, words: 0 });
  }
  const { words, ...outcome } = await thread.send(layerId, method, question);
  const held = threads.peek(projectId);
  if (held?.thread === thread && held.words !== words) threads.set(projectId, { thread, words });
  return answerOf<Answer<M>>(outcome);
}
