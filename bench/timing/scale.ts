import type { Benchmark } from "../support/bench";
import { ALGONQUIAN } from "../support/datasets";
import type { Cost } from "../support/measure";
import { COST_HEADER, costCells } from "../support/measure";
import { generate, SIZES } from "../support/prepare";

export const scale: Benchmark = async (bench) => {
  // Unmeasured: the first run on a machine downloads the word vectors.
  await bench.detect(ALGONQUIAN);
  const costs: Cost[] = [];
  for (const size of SIZES) {
    const [file] = await generate(bench.scratch, size);
    costs.push(await bench.detect(file));
  }
  const rows = costs.map((cost, index) => [
    SIZES[index].toLocaleString("en"),
    ...costCells(cost),
    cost.wallSeconds / costs[0].wallSeconds,
  ]);
  return [{ title: "Scale, on a synthetic family", header: ["Entries", ...COST_HEADER, "Times as long"], rows }];
};
