import { expect, test } from "vitest";
import { rangeOfSlice, sliceOfRange } from "./segment-spans";

test.for([
  ["ta-laqtzin", "t a + l a q ts i n", ["ta", "laqtzin"]],
  ["chaa'lhka", "tʃ aː ʔ + ɬ k a", ["chaa'", "lhka"]],
  ["tʰu⁵¹ʂa⁵⁵", "tʰ u ⁵¹ + ʂ a ⁵⁵", ["tʰu⁵¹", "ʂa⁵⁵"]],
  ["-pe kuchu", "p e + k u + tʃ u", ["pe", "ku", "chu"]],
])("the morphemes of %s are found in its spelling, and back", ([form, tokens, spellings]) => {
  const segments = tokens.split(" ");
  const edges = [-1, ...segments.flatMap((segment, i) => (segment === "+" ? i : [])), segments.length];
  const slices = edges.slice(1).map((end, i) => [edges[i] + 1, end]);
  const ranges = slices.map((slice) => rangeOfSlice(form, segments, slice));
  expect(ranges.map(({ start, end }) => [...form].slice(start, end).join(""))).toEqual(spellings);
  expect(ranges.map((range) => sliceOfRange(form, segments, range))).toEqual(slices);
});

test("a morpheme that the spelling lacks has no range", () => {
  expect(rangeOfSlice("pa", ["p", "a", "+", "k", "u"], [3, 5])).toBeNull();
});
