import { describe, expect, test } from "vitest";
import { readCodings } from "../native/read-codings";
import { fileOf, readText, reportOf, setsOf, tsv } from "../testing/read-text";

describe("cognate codes", () => {
  test("LingPy's 0 is unassigned, and its # and @ lines are not data", async () => {
    const rows = [
      "@author: x",
      "ID|DOCULECT|CONCEPT|IPA|COGID",
      "1|A|moon|papa|7",
      "#",
      "#2|B|moon|pip|7",
      "3|B|month|pap|7",
      "4|A|sun|a|0",
      "5|B|sun|b|0",
    ];
    const reading = await readText(tsv(...rows));
    expect([reading.format, reading.entries.length, setsOf(reading)]).toEqual(["lingpy", 4, ["papa, pap"]]);
    expect(reading.problems.map(({ line }) => line)).toEqual([1, 5]);
  });

  test("COGIDS give parts, and a row whose codes do not fit is reported", async () => {
    const rows = ["1|A|x|p a + t i|1 2|1", "2|B|x|t i|2|2", "3|C|x|a b + + b a|0 1|3", "4|D|x|k u|1 2|4"];
    const reading = await readText(tsv("ID|DOCULECT|CONCEPT|TOKENS|COGIDS|COGID", ...rows));
    expect([reading.judgments?.level, setsOf(reading)]).toEqual(["morpheme", ["pa, ba", "ti, ti"]]);
    expect(reportOf(reading)).toEqual([
      "line 5, COGIDS: it has 2 codes for 1 morphemes, so the word was put in no set",
    ]);
  });

  test("codes that start again for each concept do not join concepts", async () => {
    const rows = ["sun", "moon", "star"].flatMap((concept) =>
      ["A", "B"].map((name) => `${name}|${concept}|${concept}${name}|1`),
    );
    expect(setsOf(await readText(tsv("Language|Concept|Form|Cognacy", ...rows)))).toEqual([
      "sunA, sunB",
      "moonA, moonB",
      "starA, starB",
    ]);
  });

  test.each([
    ["STATUS", "proposed"],
    ["STATUS", "unassigned"],
    ["CONFIDENCE|SUPPORT", "0.9|0.9"],
  ])("%s %s is no judgment", async (columns, cells) => {
    const reading = await readText(
      tsv(`ID|DOCULECT|FORM|GLOSS|COGID|${columns}`, `1|A|a|x|1|${cells}`, `2|B|b|x|1|${cells}`),
    );
    expect([reading.entries.length, reading.judgments, reading.entries[0].fields.COGID]).toEqual([2, null, undefined]);
  });

  test("synonyms in a wordlist's cell take their codes in order", async () => {
    const reading = await readText(tsv("Language|Concept|Form|Cognacy", "A|sun|sa; ku|1; 2", "B|sun|gu; pi|2"), {
      synonyms: true,
    });
    expect([setsOf(reading), reading.entries.length]).toEqual([["sa", "ku, gu"], 4]);
    expect(reportOf(reading).at(-1)).toContain("only gu was coded, as 2");
  });

  test("LingPy's negative code makes a loan", async () => {
    const rows = ["1|A|x|a|3", "2|B|x|b|-3"];
    expect(setsOf(await readText(tsv("ID|DOCULECT|CONCEPT|IPA|COGID", ...rows)))).toEqual(["a, b (loan)"]);
  });

  test("yes and no are not codes", async () => {
    const rows = ["A|a|x|sí", "B|b|y|sí", "C|c|x|no", "D|d|y|no"];
    expect((await readText(tsv("Lengua|Forma|Glosa|Cognado", ...rows))).judgments).toBeNull();
  });

  test("a queried code makes a doubtful member", async () => {
    const rows = ["A|a|x|3", "B|b|x|3?", "C|c|x|?", "D|d|x|?"];
    expect(setsOf(await readText(tsv("Lengua|Forma|Glosa|Cognado", ...rows)))).toEqual(["a, b (doubtful)"]);
  });

  test("a lone word that was given another's code in EDICTOR is judged, unless the others are proposals", async () => {
    const rows = ["a|1|certain", "b|1|alone", "c|2|unassigned", "d|2|unassigned", "e|3|proposed", "f|3|unassigned"];
    const text = tsv(
      "ID|DOCULECT|CONCEPT|IPA|TOKENS|ALIGNMENT|FORM|COGID|STATUS",
      ...rows.map((row, i) => `${i + 1}|A|x|a|a|a|${row}`),
    );
    const reading = await readText(text);
    expect([setsOf(reading), reading.judgments?.alone, reading.problems.length]).toEqual([["a, b", "c, d"], [], 4]);
    expect((await readCodings(fileOf(text))).map(({ judged }) => judged)).toEqual([
      true,
      true,
      true,
      true,
      false,
      false,
    ]);
  });

  test("a mistyped status is reported, and another compiler's STATUS is only a field", async () => {
    const table = (first: string) =>
      readText(tsv("ID|DOCULECT|FORM|GLOSS|COGID|STATUS", `1|A|a|x|1|${first}`, "2|B|b|x|1|checked"));
    const [own, foreign] = [await table("Doubtful"), await table("draft")];
    expect([setsOf(own), own.problems.length]).toEqual([["a (doubtful)"], 1]);
    expect([setsOf(foreign), foreign.entries[0].fields]).toEqual([["a, b"], { COGID: "1", STATUS: "draft" }]);
  });
});
