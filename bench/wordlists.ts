import { basename } from "node:path";
import type { Benchmark } from "./bench";
import { PARTIAL, WORDLISTS } from "./datasets";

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
      const seconds = runs.reduce((sum, run) => sum + run.cpuSeconds, 0);
      rows.push([`\`${method}\``, ...scores, scores.reduce((sum, score) => sum + score) / files.length, seconds]);
    }
    const header = ["Method", ...files.map((file) => basename(file, ".tsv")), "Mean", "CPU s in all"];
    tables.push({ title: `Wordlists at ${level} level, B-cubed F`, header, rows });
  }
  const { cpuSeconds } = await bench.detect(PARTIAL[1], ["--method", "lexstat", "--runs", "10000"]);
  const speed = { title: "LexStat with 10,000 runs", header: ["Data", "CPU s"], rows: [[PARTIAL[1], cpuSeconds]] };
  return [...tables, speed];
};
