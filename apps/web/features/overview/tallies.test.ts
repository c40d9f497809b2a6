import { expect, test } from "vitest";
import { countShared, countWords } from "./tallies";

// Entries 1 and 2 are of language 7, 3 and 4 of language 8, and 5 of language 9.
const languageOf = Int32Array.of(0, 7, 7, 8, 8, 9);
const groups = (...lists) => lists.map((members) => ({ members }));

test("a set with two words of one language counts once for each pair of languages", () => {
  expect(countShared(groups([1, 2, 3], [4, 5]), languageOf, [9, 8, 7])).toEqual([
    [1, 1, 0],
    [1, 2, 1],
    [0, 1, 1],
  ]);
});

test("a proposal that extends a set covers only the words that it adds", () => {
  const counted = new Uint8Array(languageOf.length);
  expect(Object.fromEntries(countWords(groups([1, 3]), languageOf, counted))).toEqual({ 7: 1, 8: 1 });
  expect(Object.fromEntries(countWords(groups([1, 3, 5]), languageOf, counted))).toEqual({ 9: 1 });
});
