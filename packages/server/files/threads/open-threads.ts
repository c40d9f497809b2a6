import type { Execute } from "@etymon/engine/pipeline/task";
import type { Piscina } from "piscina";
import { threadFile } from "../../paths";
import type { UnitMessage } from "./run-unit";
import { type SharedPart, sharePart } from "./shared-part";

/** Starting threads, and warming up their compilers, costs about half of this. */
const WORTH_THREADS_MS = 1500;

/** Time spent waiting for a busy machine's cores is no work, and more threads would only wait too. */
function startStopwatch(): () => number {
  const [start, used] = [performance.now(), process.cpuUsage()];
  return () => Math.min(performance.now() - start, process.cpuUsage(used).user / 1000);
}

/**
 * Runs rounds on up to `count` threads. Units run on the calling thread until their pace shows that the rest of a
 * round would take longer than `worthThreadsMs`; only then is the pool started.
 */
export function openThreads(count: number, worthThreadsMs = WORTH_THREADS_MS) {
  let pool: Piscina | undefined;
  let lastId = 0;
  const sharedParts = new WeakMap<object, SharedPart>();

  function share(value: object): SharedPart {
    const part = sharedParts.get(value) ?? sharePart(++lastId, value);
    sharedParts.set(value, part);
    return part;
  }

  const execute: Execute = async (task, shared, units) => {
    const results = [];
    if (!pool || units.length < 2) {
      const run = task.open(shared);
      const workedMs = startStopwatch();
      for (const unit of units) {
        const left = units.length - results.length;
        const expectedMs = (workedMs() / results.length) * left;
        if (count > 1 && left > 1 && results.length > 0 && expectedMs >= worthThreadsMs) break;
        results.push(run(unit));
      }
      if (results.length === units.length) return results;
    }
    pool ??= new (await import("piscina")).Piscina({
      filename: threadFile("unit"),
      minThreads: count,
      maxThreads: count,
    });
    const parts = Object.fromEntries(Object.entries(shared).map(([name, value]) => [name, share(value)]));
    const [threads, round] = [pool, ++lastId];
    const rest = units.slice(results.length).map((unit): UnitMessage => ({ round, task: task.name, parts, unit }));
    return results.concat(await Promise.all(rest.map((message) => threads.run(message))));
  };

  return { execute, close: async () => pool?.destroy() };
}
