import { expect, test } from "vitest";
import { sheetRows, workbookOf } from "../testing/dictionaries";
import { fileOf } from "../testing/read-text";
import { readCodings } from "./read-codings";
import { uniqueIds, writeNativeTable } from "./write";

const row = { id: 1, language: "Sierra", form: "=ka", segments: ["k", "a"], gloss: 'decir\t"no"', cogid: 4 };

test("the table is unquoted and unescaped, with extra columns last", () => {
  expect(writeNativeTable([{ ...row, extra: { NOTE: "a\nb" } }], { extraColumns: ["NOTE", "POS"] })).toBe(
    'ID\tDOCULECT\tFORM\tTOKENS\tGLOSS\tCOGID\tNOTE\tPOS\n1\tSierra\t=ka\tk a\tdecir "no"\t4\ta b\t\n',
  );
});

test("a wordlist's codings come back with their concepts", async () => {
  expect(await readCodings(fileOf(writeNativeTable([row], { wordlist: true })))).toEqual([
    {
      line: 2,
      id: "1",
      cogid: "4",
      cogids: [],
      tokens: ["k", "a"],
      judged: true,
      language: "Sierra",
      concept: 'decir "no"',
    },
  ]);
});

test("codings need only ID and COGID, in any case and under a title", async () => {
  expect(await readCodings(fileOf("Judged so far\ncogid;id\n7;a\n;b\n"))).toMatchObject([
    { id: "a", cogid: "7", language: null },
    { id: "b", cogid: null },
  ]);
});

test("codings that cannot be joined on ID are refused", async () => {
  await expect(readCodings(fileOf("ID\tCOGIDS\n1\t2 3\n"))).rejects.toThrow("the columns ID and COGID");
  await expect(readCodings(fileOf("ID\tCOGID\n1\t2\n1\t3\n\t4\n"))).rejects.toThrow(
    /line 3, ID: .*line 2\n.*line 4, ID: it is empty/,
  );
});

test("missing and repeated keys get numbers that no other entry has", () => {
  expect(uniqueIds(["2", null, "2", "x", "3"].map((key) => ({ key })))).toEqual(["2", "1", "4", "x", "3"]);
});

test("an export in JSON is refused as such", async () => {
  await expect(readCodings(fileOf('{\n"format": "etymon",\n"version": 1\n}'))).rejects.toThrow("not a CSV or TSV file");
});

test("codings may be in a workbook, and marks for no code join nothing", async () => {
  const rows = ["-", "-", "?", "NA", "0.0", "7.0", "7?"].map((code, id) => [`w${id}`, code]);
  const codings = await readCodings(workbookOf({ Gold: sheetRows(["Cognates", "2024"], ["ID", "Cognacy"], ...rows) }));
  expect(codings.map(({ cogid }) => cogid)).toEqual([null, null, null, null, null, "7", "7"]);
});
