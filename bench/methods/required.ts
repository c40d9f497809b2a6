import { basename, dirname } from "node:path";
import { sumBy } from "@etymon/engine/basics/arithmetic";
import type { Benchmark, Scores } from "../support/bench";
import { ALGONQUIAN, AUSTRONESIAN, PANOAN, PARTIAL, WORDLISTS } from "../support/datasets";

/** Of several files, the mean score counts. */
const REQUIREMENTS: { files: string[]; options: string[]; least: Partial<Scores> }[] = [
  { files: [ALGONQUIAN], options: ["--method", "general"], least: { found: 62, purity: 78 } },
  { files: [ALGONQUIAN], options: ["--method", "auto"], least: { found: 77, purity: 87, pairF: 58 } },
  { files: [PANOAN], options: ["--level", "root"], least: { pairF: 75 } },
  { files: [AUSTRONESIAN], options: ["--level", "root", "--one-per-language"], least: { pairF: 68 } },
  { files: WORDLISTS, options: ["--level", "word"], least: { bCubedF: 89.5 } },
  { files: PARTIAL, options: ["--level", "morpheme"], least: { morphemeBCubedF: 89.8 } },
];

/** The accuracy that every change must keep. */
export const required: Benchmark = async (bench) => {
  const rows = [];
  let failed = false;
  for (const { files, options, least } of REQUIREMENTS) {
    const all: Scores[] = [];
    for (const file of files) all.push((await bench.detect(file, options)).scores);
    const data = files.length > 1 ? dirname(files[0]) : basename(files[0]);
    for (const [metric, floor] of Object.entries(least)) {
      const score = sumBy(all, (scores) => scores[metric as keyof Scores] ?? 0) / all.length;
      const kept = score >= floor;
      failed ||= !kept;
      rows.push([data, `\`${options.join(" ")}\``, metric, floor, score.toFixed(2), kept ? "kept" : "LOST"]);
    }
  }
  const header = ["Data", "Options", "Metric", "Required", "Score", "Result"];
  return [{ title: "Required accuracy", header, rows, failed }];
};
