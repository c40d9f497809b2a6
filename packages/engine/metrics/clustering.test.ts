import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { scoreClustering } from "./clustering";
import { interpolatedPrecision } from "./interpolated-precision";

const WORDS = "s1 s2 s3 s4 s5 s6 s7 s8 a1 a2 b1 b2 b3 c1 c2 c3 c4 c5".split(" ");
const labels = (...sets: string[]) => WORDS.map((word) => sets.find((set) => set.includes(word)) ?? word);

describe("the thesis's toy example (Table 6.1)", () => {
  const gold = labels("a1 a2", "b1 b2 b3", "c1 c2 c3 c4 c5");

  it.each([
    // pairwise, MUC, B-cubed, B-cubed without singletons (Table 6.2); purity, found, fully found (Table 6.3).
    // The thesis prints 58.0 and 47.0 for MUC, where its formula gives 14/24 and 8/17, and cuts 33.3 and 66.7 short.
    ["max recall", [WORDS.join(" ")], [16.8, 58.3, 24.9, 34.9, 27.8, 100, 100]],
    ["max precision", ["c4 c5"], [13.3, 25.0, 77.6, 50.7, 100, 33.3, 0]],
    ["decent", ["a1 a2 s1 s2 b1", "b2 b3", "c1 c2 c3 s3 s4 s5"], [25.0, 47.1, 66.0, 61.7, 66.7, 100, 33.3]],
    ["good", ["a1 a2 s1", "b1 b2 b3 s4", "c1 c2 c3 s2 s3"], [42.4, 62.5, 75.8, 72.9, 77.8, 100, 66.7]],
  ])("scores %s", (_, sets, expected) => {
    const s = scoreClustering(gold, labels(...sets));
    const scores = [s.pairF, s.mucF, s.bCubedF, s.bCubedFWithoutSingletons, s.purity, s.found, s.fullyFound];
    expect(scores.map((score) => Math.round(score * 1000) / 10)).toEqual(expected);
  });
});

it("gives the examples of sections 6.1 to 6.3", () => {
  expect(scoreClustering([..."aabbb"], [..."11212"])).toMatchObject({ pairPrecision: 0.5, pairRecall: 0.5 });
  expect(scoreClustering([..."aabbbc"], [..."112122"])).toMatchObject({ mucRecall: 2 / 3, mucPrecision: 0.5 });
  expect(scoreClustering([..."aabc"], [..."1234"])).toMatchObject({
    bCubedRecall: 0.75,
    bCubedRecallWithoutSingletons: 0.5,
    bCubedPrecision: 1,
  });
});

it("swaps precision and recall when gold and proposal change places", () => {
  const clusterings = fc.array(fc.tuple(fc.nat(5), fc.nat(5)), { maxLength: 30 });
  const property = fc.property(clusterings, (words) => {
    const [gold, proposed] = [words.map(([label]) => label), words.map(([, label]) => label)];
    const [there, back] = [scoreClustering(gold, proposed), scoreClustering(proposed, gold)];
    for (const measure of ["pair", "muc", "bCubed"])
      expect(there[`${measure}Precision`]).toBeCloseTo(back[`${measure}Recall`]);
    for (const score of Object.values(there)) expect(score >= 0 && score <= 1 + 1e-9).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});

it("interpolates precision at eleven levels of recall", () => {
  expect(interpolatedPrecision([true, true, false])).toBeCloseTo(10 / 11);
  // The dip to 1/2 at the first cognate is lifted to the 2/3 of the second.
  expect(interpolatedPrecision([false, true, true])).toBeCloseTo((1 + 9 * (2 / 3)) / 11);
  expect(interpolatedPrecision([true, false, false, true])).toBeCloseTo((1 + 5 + 4 * 0.5) / 11);
});
