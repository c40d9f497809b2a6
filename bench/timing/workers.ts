import { execFile } from "node:child_process";
import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { isDeepStrictEqual, promisify } from "node:util";
import { freePort } from "@etymon/server/launcher/free-port";
import { temporaryPostgres } from "@etymon/server/testing/temporary-postgres";
import { request } from "@playwright/test";
import type { Command } from "../../e2e/support/command";
import { TemporaryRedis } from "../../e2e/support/temporary-redis";
import { Workbench } from "../../e2e/support/workbench";
import type { Benchmark } from "../support/bench";
import { buildWorkbench, generate } from "../support/prepare";
import { type BenchProject, createProject, secondsOf } from "../workbench/project";

/** A worker of one thread stands for a machine of one core, so that two cores are enough to show two machines. */
const TEAMS = [
  { workers: 1, threads: 1 },
  { workers: 2, threads: 1 },
  { workers: 1, threads: 2 },
];
const SAMPLE_MS = 500;

async function largestMegabytes(commands: Command[]): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", commands.map(({ pid }) => pid).join()]);
  return Math.max(...stdout.trim().split(/\s+/).map(Number)) / 1024;
}

/** A run on workers that have just started, each with a folder of its own. */
async function timeRun(etymon: Workbench, project: BenchProject, { workers, threads }: (typeof TEAMS)[number]) {
  const team = Array.from({ length: workers }, (_, i) =>
    etymon.run(["worker"], { ETYMON_THREADS: String(threads), ETYMON_HOME: join(etymon.home, `worker ${i}`) }),
  );
  await Promise.all(team.map((worker) => worker.printed("is running")));
  const samples: Promise<number>[] = [];
  const timer = setInterval(() => samples.push(largestMegabytes(team)), SAMPLE_MS);
  const run = await project.run().finally(() => clearInterval(timer));
  const megabytes = Math.max(...(await Promise.all(samples)));
  await Promise.all(team.map((worker) => worker.stop()));
  return { seconds: secondsOf(run), megabytes, proposals: await project.proposals(run.id) };
}

export const workerSpeed: Benchmark = async ({ scratch }) => {
  await buildWorkbench();
  const files = await generate(scratch);
  const redis = await TemporaryRedis.start();
  const postgres = await temporaryPostgres();
  const settings = { DATABASE_URL: postgres.url, REDIS_URL: redis.url, ETYMON_VECTORS: "none" };
  const etymon = new Workbench(await mkdtemp(join(scratch, "home-")), await freePort(), settings);
  const api = await request.newContext({ baseURL: etymon.url });
  try {
    await etymon.start();
    const project = await createProject(api, etymon.setupLink ?? "", files);
    await etymon.worker?.stop();
    const runs: Awaited<ReturnType<typeof timeRun>>[] = [];
    for (const team of TEAMS) runs.push(await timeRun(etymon, project, team));
    const same = runs.map(({ proposals }) => isDeepStrictEqual(proposals, runs[0].proposals));
    const rows = runs.map(({ seconds, megabytes }, i) => [
      String(TEAMS[i].workers),
      String(TEAMS[i].threads),
      seconds,
      runs[0].seconds / seconds,
      megabytes.toFixed(0),
      same[i] ? "yes" : "no",
    ]);
    const header = ["Workers", "Threads each", "Run (s)", "Times as fast", "Peak MB of a worker", "Same proposals"];
    return [
      { title: "One worker against two, on the stand-in dictionaries", header, rows, failed: same.includes(false) },
    ];
  } finally {
    await api.dispose();
    await etymon.stop();
    await Promise.all([postgres.stop(), redis.stop()]);
  }
};
