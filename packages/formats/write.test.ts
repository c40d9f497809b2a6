import { expect, test } from "vitest";
import { COMPOUNDS, EVERYTHING, HARD, lines, tsvRows, unzipped, written } from "./testing/collections";
import { OUTPUT_FORMATS } from "./write-options";

const textOf = (bytes) =>
  bytes.subarray(0, 2).equals(Buffer.from("PK")) ? Object.values(unzipped(bytes)).join() : String(bytes);
const codes = (include) => lines(tsvRows(written(HARD, "tsv", { include })), "ID", "COGID", "STATUS");

test("by default only the certain members of accepted sets count", () => {
  expect(codes([])).toEqual(["1 | 1 | certain", "2 | 1 | certain", "a_4 | 2 | certain", "6 | 2 | certain"]);
});

test.for([
  ["doubtful", ["3 | 1 | doubtful"]],
  ["loan", ["7 | 2 | loan"]],
  ["compare", ["a.4 | 3 | unassigned"]],
  ["alone", ["10 | 3 | alone"]],
  ["proposed", ["8 | 3 | proposed", "9 | 3 | proposed", "12 | 1 | proposed"]],
])("including %s adds just those words", ([extra, added]) => {
  expect(codes([extra]).filter((line) => !codes([]).includes(line))).toEqual(added);
});

test("a word whose membership does not count is a lone word with a code of its own", () => {
  const lone = tsvRows(written(HARD, "tsv", { include: ["unassigned"] })).filter((row) => row.STATUS === "unassigned");
  expect(lone.map(({ ID }) => ID)).toEqual(["3", "a.4", "7", "8", "9", "11", "12", "13"]);
  expect(lone.map(({ COGID }) => Number(COGID))).toEqual([3, 4, 5, 6, 7, 8, 9, 10]);
});

test.for(OUTPUT_FORMATS)("%s holds a proposal only when asked to, and then says so", (format) => {
  const body = (include) => textOf(written(HARD, format, { include })).replace(/"dc:description".*/g, "");
  expect(body([])).not.toMatch(/propos(ed|al)/);
  expect(body(["proposed"])).toMatch(/propos(ed|al)/);
});

test.for(OUTPUT_FORMATS)("%s gives the same bytes each time", (format) => {
  expect(written(COMPOUNDS, format, EVERYTHING)).toEqual(written(structuredClone(COMPOUNDS), format, EVERYTHING));
});

test("the table escapes nothing, and a field named like a column gives way", () => {
  const rows = tsvRows(written(HARD, "tsv", EVERYTHING));
  expect(lines(rows.slice(3, 6), "FORM", "GLOSS", "COMPARE")).toEqual([
    "=ka | =SUM(A1) | 1",
    '-tu | decir "no" | ',
    "'tu | <b>negar</b> & _x0041_ | ",
  ]);
  expect(rows[0]).toMatchObject({ SOURCE_Status: "old", "Pág.": "007", SET_NOTES: 'One line, "quoted" #Another [x]' });
});

test("morphemes have a code and a status each, and COGID joins the words that agree in all", () => {
  expect(lines(tsvRows(written(COMPOUNDS, "tsv", EVERYTHING)), "COGIDS", "STATUS", "COGID")).toEqual([
    "1 2 | certain certain | 1",
    "1 | certain | 2",
    "3 2 | unassigned doubtful | 3",
    "1 2 | certain certain | 1",
  ]);
});

test("in xlsx, what looks like a formula or a number is a text cell", () => {
  const sheet = unzipped(written(HARD, "xlsx", EVERYTHING))["xl/worksheets/sheet1.xml"];
  for (const text of ["=ka", "-tu", "=SUM(A1)", "007", "'tu", "&lt;b&gt;negar&lt;/b&gt; &amp; _x005F_x0041_"])
    expect(sheet).toContain(`s="1" t="inlineStr"><is><t>${text}</t>`);
  expect(sheet).not.toContain("<f>");
});

test("JSON holds every word and judgment, whatever is chosen", () => {
  const read = (options) => JSON.parse(String(written(HARD, "json", options)));
  expect(read({ include: ["proposed"] })).toEqual({ format: "etymon", version: 1, ...HARD });
  expect(read({}).entries).toEqual(HARD.entries);
});
