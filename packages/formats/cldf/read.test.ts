import { expect, test } from "vitest";
import { groupFiles } from "../group-files";
import { readDictionary } from "../read";
import { CLDF_DICTIONARY, CLDF_WORDLIST, cldfMetadata } from "../testing/dictionaries";
import { fileOf, filesOf, reportOf, setsOf, wordsOf, zipOf } from "../testing/read-text";

test.each([
  ["folder", filesOf(CLDF_WORDLIST).reverse()],
  ["zip", zipOf({ ...CLDF_WORDLIST, "metadata.json": "{}", "__MACOSX/cldf/._Wordlist-metadata.json": "x" })],
])("a Wordlist is read from a %s, by its metadata's properties", async (_, source) => {
  const reading = await readDictionary(source);
  expect(reading).toMatchObject({ format: "cldf-wordlist", wordlist: true });
  expect(wordsOf(reading)).toEqual(["papa = moon; month", "pap = moon; month", "lu = light"]);
  expect(reading.entries.map(({ loan }) => loan)).toEqual([false, false, true]);
  expect(reading.languages).toMatchObject([
    { name: "Misantla", glottocode: "yecu1235", citation: "A vocabulary" },
    { name: "Papantla" },
  ]);
  expect(setsOf(reading)).toEqual(["papa, pap (doubtful)"]);
  expect(setsOf(reading, "codes")).toEqual(["papa, pap (doubtful), lu (proposed)"]);
  expect(reportOf(reading)).toEqual([
    "cognates.csv, line 5: no word that was read has the ID z, so the row was skipped",
  ]);
});

test("concepts may be read in translation", async () => {
  expect(wordsOf(await readDictionary(filesOf(CLDF_WORDLIST), { definitionLanguage: "es" }))[2]).toBe("lu = luz");
});

test.each([
  ["morphemes", "1", "2", "1"],
  ["segments", "1:2", "4 5", "1:3"],
])("slices that count %s give the same parts", async (_, first, second, whole) => {
  const cognates = `ID,Form_ID,Cognateset_ID,Segment_Slice\n1,a,x,${first}\n2,a,y,${second}\n3,b,x,${whole}\n`;
  const reading = await readDictionary(filesOf({ ...CLDF_WORDLIST, "cldf/cognates.csv": cognates }));
  expect([reading.judgments?.level, setsOf(reading)]).toEqual(["morpheme", ["pa, pap", "pa"]]);
});

test("a Dictionary's senses join their entries", async () => {
  const reading = await readDictionary(filesOf({ ...CLDF_DICTIONARY, "mine.csv": "form,gloss" }));
  expect(wordsOf(reading)).toEqual(['kam = niño | decir "no"; negar', "kuxi = maíz"]);
  expect(reading.entries).toMatchObject([{ variants: ["kaman"], partOfSpeech: "s" }, { fields: { Usage: "raro" } }]);
  expect(reportOf(reading)).toEqual(["mine.csv: the CLDF metadata does not name it, so it was not read"]);
});

test("a table may have been saved again with semicolons and a title", async () => {
  const entries = `Entradas\n${CLDF_DICTIONARY["entries.csv"].replaceAll(",", ";")}`;
  const reading = await readDictionary(filesOf({ ...CLDF_DICTIONARY, "entries.csv": entries }));
  expect(wordsOf(reading)).toEqual(wordsOf(await readDictionary(filesOf(CLDF_DICTIONARY))));
  expect(reportOf(reading)).toEqual(["entries.csv, line 1: it was taken for a title, and skipped"]);
});

test("metadata without its tables says what to give", async () => {
  expect(reportOf(await readDictionary(filesOf(CLDF_DICTIONARY)[0]))).toEqual([
    "its table entries.csv is missing; give the whole CLDF folder, or a zip of it",
  ]);
});

test.each(["../forms.csv", "a/../../forms.csv", "..\\forms.csv", "/forms.csv", "file:///forms.csv", "C:\\forms.csv"])(
  "a table at %s is refused",
  async (url) => {
    const files = { "cldf/cldf-metadata.json": cldfMetadata({ FormTable: [url] }), "forms.csv": "ID,Form\n1,kam" };
    expect(reportOf(await readDictionary(filesOf(files)))[0]).toContain("outside the metadata's folder");
  },
);

test("files given together are sorted into dictionaries", () => {
  const files = ["a.lift", "x/forms.csv", "x/cldf-metadata.json", "x/sources.bib", "b.csv"].map((name) =>
    fileOf("", name),
  );
  expect(groupFiles(files).map((group) => group.map(({ name }) => name).join(" "))).toEqual([
    "x/cldf-metadata.json x/forms.csv x/sources.bib",
    "a.lift",
    "b.csv",
  ]);
});
