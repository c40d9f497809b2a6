import { expect, test } from "vitest";
import { COMPOUNDS, EVERYTHING, HARD, lines, tsvRows, written } from "../testing/collections";

const rowsOf = (collection, options = {}) => tsvRows(written(collection, "edictor", { ...EVERYTHING, ...options }));

test("IDs are positive integers, no concept is empty, and no code is 0", () => {
  const rows = rowsOf(HARD);
  expect(Object.keys(rows[0]).slice(0, 8).join(" ")).toBe("ID DOCULECT CONCEPT IPA TOKENS COGID ALIGNMENT NOTE");
  expect(rows.map(({ ID }) => Number(ID))).toEqual(rows.map((_, i) => i + 1));
  expect(rows.map(({ SOURCE_ID }) => SOURCE_ID)).toEqual(HARD.entries.map(({ id }) => id));
  expect(rows.filter(({ CONCEPT, COGID }) => !CONCEPT || !(COGID > 0))).toEqual([]);
});

test("a set shares one concept, its label or commonest sense, unless definitions are asked for", () => {
  const some = (rows) => lines([rows[1], rows[2], rows[4], rows[5]], "CONCEPT");
  expect(some(rowsOf(HARD))).toEqual(["ash", "ash", 'decir "no"', 'decir "no"']);
  expect(some(rowsOf(HARD, { concept: "definition" })).slice(0, 2)).toEqual(["ceniza; polvo", "gris"]);
  expect(rowsOf(HARD)[1].DEFINITION).toBe("ceniza; polvo");
});

test("two blank definitions are not one concept", () => {
  const [a, b] = rowsOf(HARD, { concept: "definition" }).slice(6, 8);
  expect(a.CONCEPT).not.toBe(b.CONCEPT);
});

test("an edited alignment is kept, with its ignored columns, and a new word is fitted to it", () => {
  expect(
    lines(
      rowsOf(HARD).filter(({ COGID }) => COGID === "1"),
      "ALIGNMENT",
    ),
  ).toEqual(["( - - - - ) ɬ k a̰ k a̰", "( - - - - ) ɬ k a k a", "( l a k a ) ɬ k a k a", "( - - - - ) ɬ - a k a"]);
});

test("each morpheme is aligned within its own set", () => {
  expect(lines(rowsOf(COMPOUNDS), "COGIDS", "ALIGNMENT")).toEqual([
    "1 2 | p a p a + ʃ k a n",
    "1 | p a p -",
    "3 2 | t a + ʃ k aː n",
    "1 2 | p a p - + ʃ k a n",
  ]);
});
