import { setTimeout as sleep } from "node:timers/promises";

export interface Running {
  /** Settles when it has ended, for whatever reason. */
  ended: Promise<unknown>;
  stop(): Promise<void>;
}

const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 15_000;

/**
 * Starts a service again whenever it ends, more slowly while it keeps ending, until the returned function stops it.
 * A failure to start it again is reported and tried again too.
 */
export function keepRunning(
  name: string,
  first: Running,
  restart: () => Running | Promise<Running>,
): () => Promise<void> {
  let running = first;
  let stopped = false;

  async function watch() {
    for (let delay = FIRST_DELAY_MS; ; delay = Math.min(2 * delay, LONGEST_DELAY_MS)) {
      const since = Date.now();
      await running.ended.catch(() => {});
      if (stopped) return;
      if (Date.now() - since > LONGEST_DELAY_MS) delay = FIRST_DELAY_MS;
      console.error(`${name} stopped unexpectedly. Starting it again.`);
      await sleep(delay);
      if (stopped) return;
      try {
        running = await restart();
      } catch (error) {
        console.error(error instanceof Error ? error.message : error);
      }
    }
  }

  void watch();
  return () => {
    stopped = true;
    return running.stop();
  };
}
