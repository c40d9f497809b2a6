import type { Benchmark } from "../support/bench";
import { ALGONQUIAN } from "../support/datasets";

const RUNS = [
  ["--method", "baseline"],
  ["--method", "lexstat"],
  ["--method", "general"],
  ["--method", "general", "--no-one-per-language"],
  ["--method", "general-specific"],
  ["--method", "general-specific", "--no-one-per-language"],
  ["--method", "nucleus"],
];

export const thesisMethods: Benchmark = async (bench) => {
  const rows = [];
  for (const options of RUNS) {
    const { scores, cpuSeconds } = await bench.detect(ALGONQUIAN, options);
    rows.push([`\`${options.join(" ")}\``, scores.found, scores.purity, scores.pairF, cpuSeconds]);
  }
  return [
    { title: "The thesis's methods on Algonquian", header: ["Options", "Found", "Purity", "Pair F", "CPU s"], rows },
  ];
};
