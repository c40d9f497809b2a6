import { basename } from "node:path";
import type { Benchmark } from "../support/bench";
import { ALGONQUIAN, LARGE } from "../support/datasets";
import type { Cost } from "../support/measure";

export const COST_HEADER = ["CPU s", "Wall s", "Peak MB"];
export const costCells = (cost: Cost) => [cost.cpuSeconds, cost.wallSeconds, cost.peakMegabytes.toFixed(0)];

export const speed: Benchmark = async (bench) => {
  // Unmeasured: the first run on a machine downloads the word vectors.
  await bench.detect(ALGONQUIAN);
  const rows = [];
  for (const file of [ALGONQUIAN, LARGE]) rows.push([basename(file), ...costCells(await bench.detect(file))]);
  return [{ title: "Speed of the default method", header: ["Input", ...COST_HEADER], rows }];
};
