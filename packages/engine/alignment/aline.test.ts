import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { alineScore } from "./aline";

it.each([
  ["k", "k", 35],
  ["a", "aː", 15],
  ["p", "t", 29],
  ["p", "b", 25],
  ["i", "j", 10],
  ["k", "a", -20],
])("scores %s against %s", (a, b, score) => {
  expect([alineScore(a, b), alineScore(b, a)]).toEqual([score, score]);
});

it.skipIf(!process.env.ETYMON_DATA)("agrees with the thesis's program on every pair of Algonquian sounds", () => {
  const ipa = (code: string) => ({ aF: "æ", cV: "tʃ", sV: "ʃ", q: "ʔ", y: "j" })[code] ?? code;
  const text = readFileSync(`${process.env.ETYMON_DATA}/reference/aline-scores.tsv`, "utf8");
  const [[, ...columns], ...rows] = text
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  expect(rows).toHaveLength(18);
  for (const [sound, ...scores] of rows)
    expect(
      columns.map((other) => alineScore(ipa(sound), ipa(other))),
      sound,
    ).toEqual(scores.map(Number));
});
