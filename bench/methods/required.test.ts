import { expect, test } from "vitest";
import { required } from "./required";

const scoring = (pairF: number) => ({
  detect: async () => ({ scores: { found: 100, purity: 100, bCubedF: 100, morphemeBCubedF: 100, pairF } }),
});

test("one figure under its floor fails the table", async () => {
  const [[kept], [lost]] = await Promise.all([required(scoring(75)), required(scoring(74.99))]);
  expect(kept.failed).toBe(false);
  expect(lost.failed).toBe(true);
  expect(lost.rows.filter((row) => row.includes("LOST")).map(([data]) => data)).toEqual(["panoan.tsv"]);
});
