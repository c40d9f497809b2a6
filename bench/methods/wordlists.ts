import { basename } from "node:path";
import { sum, sumBy } from "@etymon/engine/basics/arithmetic";
import type { Benchmark } from "../support/bench";
import { MIXTECAN, PARTIAL, WORDLISTS } from "../support/datasets";
import { COST_HEADER, costCells } from "../support/measure";

const LEVELS = [
  { level: "word", files: WORDLISTS, measure: "bCubedF" },
  { level: "morpheme", files: PARTIAL, measure: "morphemeBCubedF" },
] as const;

/** The methods for wordlists, at their defaults. */
export const wordlists: Benchmark = async (bench) => {
  const tables = [];
  for (const { level, files, measure } of LEVELS) {
    const rows = [];
    for (const method of ["auto", "lexstat", "sca"]) {
      const runs = [];
      for (const file of files) runs.push(await bench.detect(file, ["--method", method, "--level", level]));
      const scores = runs.map((run) => run.scores[measure] ?? 0);
      const seconds = sumBy(runs, (run) => run.cpuSeconds);
      rows.push([`\`${method}\``, ...scores, sum(scores) / files.length, seconds]);
    }
    const header = ["Method", ...files.map((file) => basename(file, ".tsv")), "Mean", "CPU s in all"];
    tables.push({ title: `Wordlists at ${level} level, B-cubed F`, header, rows });
  }
  const timed = [];
  for (const level of ["word", "morpheme"])
    timed.push([level, ...costCells(await bench.detect(MIXTECAN, ["--level", level]))]);
  const speed = { title: "`auto` on Mixtecan's 110 languages", header: ["Level", ...COST_HEADER], rows: timed };
  return [...tables, speed];
};
