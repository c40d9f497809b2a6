import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Argument, program } from "commander";
import { lingpy } from "./lingpy/benchmark";
import { accuracy } from "./methods/accuracy";
import { correspondences } from "./methods/correspondences";
import { learning } from "./methods/learning";
import { missingWords } from "./methods/missing-words";
import { morphemes } from "./methods/morphemes";
import { pairwise } from "./methods/pairwise";
import { paper } from "./methods/paper";
import { parts } from "./methods/parts";
import { required } from "./methods/required";
import { thesisMethods } from "./methods/thesis-methods";
import { wordlists } from "./methods/wordlists";
import { type Benchmark, openBench } from "./support/bench";
import { toMarkdown } from "./support/table";
import { reading } from "./timing/reading";
import { scale } from "./timing/scale";
import { speed } from "./timing/speed";

// Loaded only when asked for, so that the other benchmarks' processes do not start from Playwright's memory.
const workbench =
  (entries?: number, samples?: number): Benchmark =>
  async (bench) =>
    (await import("./workbench/benchmark")).workbench(entries, samples)(bench);
const everything =
  (sizes: number[]): Benchmark =>
  async (bench) =>
    (await import("./everything/benchmark")).everything(sizes)(bench);

// Speed comes first: a child's peak memory starts from its parent's, which benchmarks that run in process inflate.
const BENCHMARKS: Record<string, Benchmark> = {
  speed,
  scale,
  accuracy,
  parts,
  thesis: thesisMethods,
  missing: missingWords,
  correspondences,
  learning,
  pairwise,
  reading,
  paper,
  wordlists,
  lingpy: lingpy(10_000),
  "lingpy-100": lingpy(100),
  morphemes,
  required,
  imports: async (bench) => (await import("./timing/imports")).importSpeed(bench),
  exports: async (bench) => (await import("./timing/exports")).exportSpeed(bench),
  backups: async (bench) => (await import("./timing/backups")).backupSpeed(bench),
  team: async (bench) => (await import("./team/benchmark")).team(bench),
  workers: async (bench) => (await import("./timing/workers")).workerSpeed(bench),
  workbench: workbench(),
  "workbench-430k": workbench(430_000, 20),
  everything: everything([1_000, 43_000]),
  "everything-1k": everything([1_000]),
};
const ONLY_WHEN_NAMED = [
  "scale",
  "parts",
  "morphemes",
  "lingpy-100",
  "learning",
  "imports",
  "exports",
  "backups",
  "reading",
  "required",
  "team",
  "workers",
  "workbench",
  "workbench-430k",
  "everything",
  "everything-1k",
];

async function printTables(data: string, named: string[]): Promise<void> {
  const scratch = await mkdtemp(join(tmpdir(), "etymon-bench-"));
  try {
    const bench = await openBench(resolve(process.env.INIT_CWD ?? "", data), scratch);
    for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
      if (named.length > 0 ? !named.includes(name) : ONLY_WHEN_NAMED.includes(name)) continue;
      for (const table of await benchmark(bench)) {
        console.log(toMarkdown(table));
        if (table.failed) process.exitCode = 1;
      }
    }
  } finally {
    await rm(scratch, { recursive: true });
  }
}

await program
  .name("npm run bench --")
  .argument("<data>", "the folder of gold data")
  .addArgument(
    new Argument("[tables...]", `default: all but ${ONLY_WHEN_NAMED.join(", ")}`).choices(Object.keys(BENCHMARKS)),
  )
  .action(printTables)
  .showHelpAfterError()
  .parseAsync()
  .catch((error: Error) => program.showHelpAfterError(false).error(error.message));
