import { basename } from "node:path";
import type { Benchmark } from "../support/bench";
import { ALGONQUIAN, LARGE } from "../support/datasets";
import { COST_HEADER, costCells } from "../support/measure";

export const speed: Benchmark = async (bench) => {
  // Unmeasured: the first run on a machine downloads the word vectors.
  await bench.detect(ALGONQUIAN);
  const rows = [];
  for (const file of [ALGONQUIAN, LARGE]) rows.push([basename(file), ...costCells(await bench.detect(file))]);
  return [{ title: "Speed of the default method", header: ["Input", ...COST_HEADER], rows }];
};
