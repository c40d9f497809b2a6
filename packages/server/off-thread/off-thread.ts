import type { Piscina } from "piscina";
import { requireInstalled, threadFile } from "../paths";
import { answerOf } from "./outcome";
import type { Tasks } from "./thread";

const IDLE_MS = 60_000;

// Next bundles this module more than once, and all copies must share the threads.
const shared = globalThis as { etymonThreads?: Piscina };

function openPool(): Piscina {
  const library: { Piscina: typeof Piscina } = requireInstalled("piscina");
  return new library.Piscina({
    filename: threadFile("requests"),
    minThreads: 0,
    maxThreads: 2,
    idleTimeout: IDLE_MS,
    execArgv: [],
    // A thread that blocks between tasks could not close its idle database connections.
    atomics: "disabled",
  });
}

/** Calls one of the thread's functions, so that the web server can answer others meanwhile. */
export async function offThread<Name extends keyof Tasks>(
  name: Name,
  ...args: Parameters<Tasks[Name]>
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  shared.etymonThreads ??= openPool();
  return answerOf<Awaited<ReturnType<Tasks[Name]>>>(await shared.etymonThreads.run({ name, args }));
}
