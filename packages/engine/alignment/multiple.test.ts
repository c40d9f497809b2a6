import fc from "fast-check";
import { expect, it } from "vitest";
import { alignWords } from "./multiple";

it.each([
  [["h a n d", "h a n -"]],
  [["- - - - ɬ k a k a", "- - - - ɬ kʼ a kʼ a", "l a k a ɬ k a k a"]],
  [["h a ʔ u", "f a - u", "h a - u"]],
  [["- a h u - -", "t a v u - -", "ð a v u t -", "t a p u s i"]],
  [["m a + t a k u", "- - - t a k -"]],
  [["д о м -", "д о м а"]],
])("aligns %j", (rows) => {
  const words = rows.map((row) => row.split(" ").filter((segment) => segment !== "-"));
  expect(alignWords(words).map((row) => row.join(" "))).toEqual(rows);
});

it("keeps every word whole, in rows of one length with no empty column, whatever their order", () => {
  const word = fc.array(fc.constantFrom(..."ptksmaiu+⁵д"), { maxLength: 7 });
  const property = fc.property(fc.array(word, { minLength: 1, maxLength: 40, size: "max" }), (words) => {
    const rows = alignWords(words);
    expect(rows.map((row) => row.filter((segment) => segment !== "-"))).toEqual(words);
    expect(new Set(rows.map((row) => row.length)).size).toBe(1);
    for (const column of rows[0].keys()) expect(rows.some((row) => row[column] !== "-")).toBe(true);
    expect(alignWords(words.toReversed())).toEqual(rows.toReversed());
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
