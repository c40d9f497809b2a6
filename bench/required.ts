import { basename } from "node:path";
import type { Benchmark, Scores } from "./bench";
import { ALGONQUIAN, AUSTRONESIAN, PANOAN } from "./datasets";

const REQUIREMENTS: { file: string; options: string[]; least: Partial<Scores> }[] = [
  { file: ALGONQUIAN, options: ["--method", "general"], least: { found: 62, purity: 78 } },
  { file: ALGONQUIAN, options: ["--method", "auto"], least: { found: 77, purity: 87, pairF: 58 } },
  { file: PANOAN, options: ["--level", "root"], least: { pairF: 75 } },
  { file: AUSTRONESIAN, options: ["--level", "root", "--one-per-language"], least: { pairF: 68 } },
];

/** The accuracy that every change must keep. */
export const required: Benchmark = async (bench) => {
  const rows = [];
  let failed = false;
  for (const { file, options, least } of REQUIREMENTS) {
    const { scores } = await bench.detect(file, options);
    for (const [metric, floor] of Object.entries(least)) {
      const score = scores[metric as keyof Scores] ?? 0;
      const kept = score >= floor;
      failed ||= !kept;
      rows.push([basename(file), `\`${options.join(" ")}\``, metric, floor, score.toFixed(2), kept ? "kept" : "LOST"]);
    }
  }
  const header = ["Data", "Options", "Metric", "Required", "Score", "Result"];
  return [{ title: "Required accuracy", header, rows, failed }];
};
