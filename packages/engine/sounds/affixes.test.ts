import fc from "fast-check";
import { expect, it } from "vitest";
import { alignStems } from "../alignment/stems";
import { Affixes, isAffix, splitAffixes, stemSegments } from "./affixes";
import { segmentEntry } from "./spelling";

const spelling = { preset: "spanish", rules: [], keepSegments: true };
function word(form: string, list: string) {
  const { segments } = segmentEntry({ form, segments: null }, spelling);
  return { segments, stem: new Affixes(splitAffixes(list), spelling).strip(segments).stem };
}

it.each([
  ["lakatsin", "lak-", "a ts i n"],
  ["lakatsin", "lak- laka-", "ts i n"],
  ["Ta-laqtzin", "laq- ta-", "ts i n"],
  ["laquipa", "lac-", "i p a"],
  ["tatapa", "ta-", "t a p a"],
  ["chichiní", "-ni", "tʃ i tʃ i"],
  ["ta⁵ku³ni¹", "ta- -ni", "k u ³"],
  ["tan", "ta-", "t a n"],
  ["talhk", "ta-", "t a ɬ k"],
  ["chaka", "t-", "tʃ a k a"],
  ["nita", "ta- -ni", "n i t a"],
])("the stem of %s without %s is %s", (form, list, stem) => {
  expect(stemSegments(word(form, list)).join(" ")).toBe(stem);
});

it("reads a list however it is typed", () => {
  expect(splitAffixes(" lak–, ta-;\n=ka  ta- ")).toEqual(["lak-", "ta-", "-ka"]);
  expect(["lak", "-", "-la-", "a-b"].filter(isAffix)).toEqual([]);
});

it("aligns stems, and sets affixes aside in ignored columns", () => {
  const { rows, ignored } = alignStems([word("lakapaxni", "laka- -ni"), word("tapax", "ta-"), word("pax", "")]);
  expect(rows.map((row) => row.join(" "))).toEqual(["l a k a p a ʃ n i", "- - t a p a ʃ - -", "- - - - p a ʃ - -"]);
  expect(ignored).toEqual([0, 1, 2, 3, 7, 8]);
});

it("keeps every segment in the alignment, and just the stem outside the ignored columns", () => {
  const text = fc.string({ unit: fc.constantFrom(..."tank-⁵"), maxLength: 9 });
  const property = fc.property(fc.array(text, { minLength: 1, maxLength: 4 }), (forms) => {
    const words = forms.map((form) => word(form, "ta- k- -n -ka"));
    const { rows, ignored } = alignStems(words);
    for (const [i, row] of rows.entries()) {
      expect(row).toHaveLength(rows[0].length);
      expect(row.filter((cell) => cell !== "-")).toEqual(words[i].segments);
      expect(row.filter((cell, column) => cell !== "-" && !ignored.includes(column))).toEqual(stemSegments(words[i]));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
