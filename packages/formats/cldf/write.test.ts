import { expect, test } from "vitest";
import { COMPOUNDS, csvRows, EVERYTHING, HARD, lines, unzipped, written } from "../testing/collections";

const filesOf = (collection) => unzipped(written(collection, "cldf", EVERYTHING));
const table = (collection, name) => csvRows(filesOf(collection)[`${name}.csv`]);

test.for(["forms", "cognates", "cognatesets", "languages", "parameters"])(
  "the IDs of %s are plain and distinct",
  (name) => {
    const ids = table(HARD, name).map(({ ID }) => ID);
    expect(ids.filter((id) => /^[a-zA-Z0-9_-]+$/.test(id))).toEqual([...new Set(ids)]);
  },
);

test("each distinct definition is one parameter, and each blank one its own", () => {
  const names = table(HARD, "parameters").map(({ Name }) => Name);
  expect(names.filter((name) => name === "" || name.includes('"'))).toEqual(['decir "no"', "", ""]);
  expect(lines(table(COMPOUNDS, "forms"), "Parameter_ID")).toEqual(["1", "2", "3", "1"]);
});

test("a word in two morpheme sets is two judgments, with slices that count the boundary", () => {
  const ofFirst = table(COMPOUNDS, "cognates").filter(({ Form_ID }) => Form_ID === "1");
  expect(lines(ofFirst, "Cognateset_ID", "Segment_Slice", "Alignment")).toEqual([
    "1 | 1:4 | p a p a",
    "2 | 6:9 | ʃ k a n",
  ]);
  const metadata = filesOf(COMPOUNDS)["Wordlist-metadata.json"];
  expect(metadata).toContain("1-based and inclusive");
  expect(JSON.parse(metadata).dialect).toEqual({ commentPrefix: null });
});

test("a set's alignments have one length, and a word to compare is no judgment", () => {
  const rows = table(HARD, "cognates").filter(({ Cognateset_ID }) => Cognateset_ID === "1");
  expect(rows.map(({ Alignment }) => Alignment.split(" ").length)).toEqual([9, 9, 9, 9]);
  expect(lines(rows, "Form_ID", "Status", "Doubt")).toEqual([
    "2 | certain | false",
    "1 | certain | false",
    "3 | doubtful | true",
    "12 | proposed | true",
  ]);
});
