import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { openTab, projectWith } from "../testing/projects";
import { getEntries } from "./get-entries";
import { listEntries } from "./list-entries";
import { listValues } from "./list-values";
import { searchEntries, searchSchema } from "./search-entries";

const ROWS = [
  ["A", "skat", "s k a t", "cenizas del fogón", "n", ""],
  ["A", "Ka:t", "k aː t", "ceniza; polvo", "n", ""],
  ["A", "-kãn", "k ã n", "árbol", "n", "1"],
  ["B", "k'atsi", "kʼ a ts i", "saber", "v", ""],
  ["B", "ka-t", "k a + t", "100% seco", "adj", ""],
  ["B", "kata", "k a t a", "año; vitamina C", "n", ""],
  ["B", "ɬatsa", "ɬ a t s a", "color de ceniza", "", ""],
];
const TABLE = [
  "DOCULECT\tFORM\tTOKENS\tGLOSS\tPOS\tLOAN\tPAGE",
  ...ROWS.map((row, i) => [...row, i + 10].join("\t")),
].join("\n");

const project = {};
beforeAll(async () => {
  Object.assign(project, await projectWith(TABLE));
  await projectWith(TABLE);
});

const search = (query, { owner, projectId } = project) => searchEntries(owner, projectId, searchSchema.parse(query));
const forms = (ids: number[]) => ids.map((id) => ROWS[id - 1][1]).join(" ");

test.for([
  [{ text: "kat" }, "Ka:t kata skat"],
  [{ text: "ka", exact: true }, "ka-t kata skat"],
  [{ text: "Ka:t", exact: true }, "Ka:t"],
  [{ text: "ARBOL" }, "-kãn"],
  [{ text: "arbol", exact: true }, ""],
  [{ text: "a\u0301rbol", exact: true }, "-kãn"],
  [{ text: "k’a" }, "k'atsi"],
  [{ text: "ceniza" }, "Ka:t ɬatsa skat"],
  [{ text: "fogon ceniza" }, "skat"],
  [{ text: "ceniza", field: "form" }, ""],
  [{ text: "kat", field: "gloss" }, ""],
  [{ text: "%" }, "ka-t"],
  [{ text: ":" }, "Ka:t"],
  [{ text: "vitamina C" }, "kata"],
  [{ text: "k V C #" }, "skat Ka:t -kãn ka-t"],
  [{ text: "#kVC#" }, "Ka:t -kãn ka-t"],
])("%j finds %s, the best first", async ([query, expected]) => {
  expect(forms((await search(query)).ids)).toBe(expected);
});

test.for([
  ["# k a t #", false, "Ka:t ka-t"],
  ["# k a t #", true, "ka-t"],
  ["a: t", true, "Ka:t"],
  ["ã", true, "-kãn"],
  ["k' V", false, "k'atsi"],
  ["ts", false, "k'atsi ɬatsa"],
  ["V A", false, "k'atsi"],
  ["V N #", false, "-kãn"],
  ["# F * a #", false, "ɬatsa"],
  ["# (s) k . t #", false, "skat Ka:t ka-t"],
  ["n|i #", false, "-kãn k'atsi"],
  ["V + C", false, "ka-t"],
])("the pattern %s (exact: %s) finds %s", async ([text, exact, expected]) => {
  expect(forms((await search({ text, exact, field: "sound" })).ids)).toBe(expected);
});

test("a pattern that cannot be read is answered with the reason", async () => {
  for (const text of ["(k a", "k |", "k )", "()"]) {
    expect(await search({ text, field: "sound" })).toEqual({ ids: [], problem: "malformed" });
  }
  expect(await search({ text: "* ".repeat(41), field: "sound" })).toEqual({ ids: [], problem: "too-long" });
});

test("any text at all is answered, even over the longest of words", async () => {
  const long = await projectWith(`DOCULECT\tFORM\tGLOSS\nA\t${"ta".repeat(240)}\tlong`);
  for (const text of [
    `${"* V ".repeat(19)}k`,
    `${"(*)".repeat(13)}k`,
    `${"(.)".repeat(13)}k`,
    `*V${".".repeat(37)}k`,
  ]) {
    expect(await search({ text, field: "sound" }, long)).toEqual({ ids: [] });
  }
  const text = fc.string({ unit: fc.constantFrom(..."kaVC#*.()|+ \\[]{}^$?-:'ʼ\u0301ɬ𝔞_%") });
  await fc.assert(
    fc.asyncProperty(text, fc.constantFrom("any", "sound"), fc.boolean(), async (text, field, exact) => {
      expect([[], [1]]).toContainEqual((await search({ text, field, exact }, long)).ids);
    }),
    { seed: 4, numRuns: 200 },
  );
});

test("entries are listed in dictionary order, or by kind", async () => {
  const list = async (listing) => forms(await listEntries(project.owner, project.projectId, listing));
  expect(await list({ order: "form" })).toBe("k'atsi ka-t -kãn Ka:t kata skat ɬatsa");
  expect(await list({ order: "gloss" })).toBe("ka-t kata -kãn Ka:t skat ɬatsa k'atsi");
  expect(await list({ loans: true })).toBe("-kãn");
  expect(await list({ partOfSpeech: "v" })).toBe("k'atsi");
});

test("the special characters and parts of speech are the project's own", async () => {
  const values = (kind) => listValues(project.owner, project.projectId, kind);
  expect(await values("form-characters")).toEqual(["ã", "ɬ"]);
  expect(await values("gloss-characters")).toEqual(["á", "ñ", "ó"]);
  expect(await values("parts-of-speech")).toEqual(["n", "adj", "v"]);
});

test("a corrected entry is found by its new text, and comes with its source's", async () => {
  const own = await projectWith(TABLE);
  const tab = await openTab(own.owner, own);
  const first = async () => (await getEntries(own.owner, own.projectId, [1]))[0];
  await tab.give({ type: "correct", entry: 1, form: "smum" });
  expect(await first()).toMatchObject({
    form: "smum",
    source: { form: "skat" },
    ownSegments: [..."skat"],
    fields: { PAGE: "10" },
  });
  expect((await search({ text: "N V N #" }, own)).ids).toEqual([1]);
  expect((await search({ text: "skat" }, own)).ids).toEqual([]);
  await tab.undo();
  expect(await first()).toMatchObject({ form: "skat", source: null });
  expect((await search({ text: "skat" }, own)).ids).toEqual([1]);
});
