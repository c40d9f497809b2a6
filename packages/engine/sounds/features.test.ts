import { expect, it } from "vitest";
import { asjp } from "./asjp";
import { LETTERS } from "./chart";
import { features, soundKind } from "./features";
import { classScore, soundClass } from "./sound-class";

it.each([
  ["pʰ", "stop", "P", "p"],
  ["ⁿd", "stop", "T", "d"],
  ["mb", "stop", "P", "b"],
  ["qʼ", "stop", "K", "q"],
  ["ʔ", "stop", "H", "7"],
  ["ts", "affricate", "C", "c"],
  ["dʒ", "affricate", "C", "j"],
  ["β", "fricative", "B", "b"],
  ["θ", "fricative", "D", "8"],
  ["ʃ", "fricative", "S", "S"],
  ["ɬ", "fricative", "L", "L"],
  ["χ", "fricative", "G", "X"],
  ["ŋ", "nasal", "N", "N"],
  ["ɾ", "liquid", "R", "r"],
  ["j", "glide", "J", "y"],
  ["w", "glide", "W", "w"],
  ["ǃ", "click", "!", "!"],
  ["ãː", "vowel", "A", "a"],
  ["æ", "vowel", "E", "E"],
  ["ɨ", "vowel", "I", "3"],
  ["o", "vowel", "U", "o"],
  ["u", "vowel", "Y", "u"],
  ["³⁵", "tone", "2", "³⁵"],
  ["˥˩", "tone", "3", "˥˩"],
  ["+", "boundary", "+", "+"],
  ["д", "unknown", "0", "д"],
])("knows %s", (segment, ...expected) => {
  expect([soundKind(segment), soundClass(segment), asjp(segment)]).toEqual(expected);
});

it("reads diacritics", () => {
  expect(features("n̪̊ʷː")).toMatchObject({ place: "dental", voiced: false, labialized: true, long: true });
  expect(features("ḭ̃")).toMatchObject({ type: "vowel", nasalized: true, glottalized: true, long: false });
});

it("puts every letter of the chart in one of ASJP's 41 symbols", () => {
  for (const letter of LETTERS.keys()) expect("pbmfv84tdszcnSZCjT5kgxNqGX7hlLwyr!ieE3auo").toContain(asjp(letter));
});

it("scores classes the same either way round", () => {
  const classes = [..."PBMWTDSCKGHNLRJ!AEIOUY123456+0"];
  for (const a of classes) for (const b of classes) expect(classScore(a, b)).toBe(classScore(b, a));
  expect(["KK", "AA", "BP", "AE", "MK", "KA"].map(([a, b]) => classScore(a, b))).toEqual([10, 5, 6, 4, 0, -10]);
  expect(["IU", "IY", "IJ", "AJ"].map(([a, b]) => classScore(a, b))).toEqual([3, 4, -5, -6]);
});
