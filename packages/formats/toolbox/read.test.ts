import { expect, test } from "vitest";
import { TOOLBOX } from "../testing/dictionaries";
import { readText, reportOf, wordsIn, wordsOf } from "../testing/read-text";

test.each(["\n", "\r\n", "\r"])("records, subentries and wrapped fields are read (%j)", async (lineEnd) => {
  const reading = await readText(TOOLBOX.replaceAll("\n", lineEnd));
  expect(wordsOf(reading)).toEqual([
    "kam = small child | son | the young of any animal",
    "kam chichi = puppy",
    "kawayu = horse",
  ]);
  expect(reading.entries).toMatchObject([
    { line: 3, homonym: 2, variants: ["kaman", "kamana"], partOfSpeech: "s", fields: { Example: "kin kam" } },
    { line: 15, parent: "kam" },
    { parent: null, loan: true, fields: { "\\zz": "odd", "Borrowed from": "Spanish" } },
  ]);
  expect(reportOf(reading)).toEqual(["line 23: the entry has no form, so it was skipped"]);
});

test("the national language's glosses may be chosen, and are taken where they are the only ones", async () => {
  expect((await wordsIn(TOOLBOX, { definitionLanguage: "national" }))[0]).toBe("kam = niño");
  expect(await wordsIn("Vocabulario\n\\lx kam\n\\ge\n\\gn niño\n\\lx kuxi\n\\dn maíz")).toEqual([
    "kam = niño",
    "kuxi = maíz",
  ]);
});

test("interlinear text is not taken for a dictionary", async () => {
  expect(reportOf(await readText("\\ref 1\n\\tx kin kam\n"))[0]).toContain("\\lx");
});

test("FLEx's markers give the part of speech, and a subentry may have variants", async () => {
  const { entries } = await readText("\\lx tsin\n\\ps_es vt\n\\g_es ver\n\\se lakgtsin, laktsin\n\\g_es mirar");
  expect(entries).toMatchObject([{ partOfSpeech: "vt" }, { form: "lakgtsin", variants: ["laktsin"], parent: "tsin" }]);
});

test.each([
  [
    "stem",
    "\\lx tsin\n\\g_Spa ver\n\\se lakgtsin\n\\cet comp.\n\\lx lakgtsin\n\\lx_Tot lakgtsin\n\\ct comp.\n\\mn tsin\n\\g_Spa mirar",
  ],
  ["root", "\\lx tsin\n\\g_Spa ver\n\\se lakgtsin\n\\cet comp.\n\\g_Spa mirar\n\\lx lakgtsin\n\\ct comp.\n\\mn tsin"],
])("a complex form in FLEx's %s-based export is one entry", async (_, text) => {
  const reading = await readText(text);
  expect(wordsOf(reading)).toEqual(["tsin = ver", "lakgtsin = mirar"]);
  expect([reading.entries[1].parent, reading.definitionLanguage]).toEqual(["tsin", "es"]);
  expect(reportOf(reading)).toEqual([expect.stringContaining("only refers to lakgtsin")]);
});

test("markers outside MDF are read if they are known, and named if none is a definition's", async () => {
  for (const marker of ["tl", "español", "significado"])
    expect(await wordsIn(`\\lx kam\n\\cg s\n\\sense 1\n\\${marker} niño`)).toEqual(["kam = niño"]);
  expect(reportOf(await readText("\\lx kam\n\\xx niño"))[0]).toContain("among the markers \\lx, \\xx");
});
