import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { packagePath } from "@etymon/server/paths";

export interface Cost {
  /** User and system time of all threads. */
  cpuSeconds: number;
  wallSeconds: number;
  peakMegabytes: number;
}

export const COST_HEADER = ["CPU s", "Wall s", "Peak MB"];
export const costCells = (cost: Cost) => [cost.cpuSeconds, cost.wallSeconds, cost.peakMegabytes.toFixed(0)];

// Node gives no resource usage for a child process, so the child reports its own as it exits.
const REPORT_USAGE = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from "node:fs";
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));
`)}`;

/** Runs Node with these arguments, and measures the whole process from start to exit. */
export async function measureNode(args: string[], env: Record<string, string> = {}): Promise<Cost> {
  const start = performance.now();
  const child = spawn(process.execPath, ["--import", REPORT_USAGE, ...args], {
    env: { ...process.env, ...env },
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  const [messages, report] = [2, 3].map((descriptor) => text(child.stdio[descriptor] as Readable));
  const [code, signal] = await once(child, "close");
  const wallSeconds = (performance.now() - start) / 1000;
  if (code !== 0) throw new Error(`node ${args.join(" ")} ended with ${signal ?? code}:\n${await messages}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(await report);
  return {
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    wallSeconds,
    peakMegabytes: usage.maxRSS / 1024,
  };
}

/** The same for the built `etymon` command. */
export const measureEtymon = (args: string[], env?: Record<string, string>) =>
  measureNode([packagePath("bin", "etymon.js"), ...args], env);
