import { expect, test } from "vitest";
import { readDictionary } from "../read";
import { sheetRows, workbookOf, workbookParts } from "../testing/dictionaries";
import { fileOf, reportOf, wordsOf, zipOf } from "../testing/read-text";

test("shared, styled and numeric cells are read under their row numbers", async () => {
  const rows = `<row r="3"><c r="B3" t="s"><v>0</v></c><c r="D3" t="s"><v>1</v></c></row>
    <row r="7"><c r="B7" t="s"><v>2</v></c><c r="D7"><v>7</v></c><c r="F7" t="str"><v>raro</v></c></row>
    <row r="8"><c r="B8" t="e"><f>-tu</f><v>#NAME?</v></c><c r="D8" t="inlineStr"><is><t>=SUM(A1)_x000D_</t></is></c></row>
    <row r="1048576"><c r="XFD1048576" s="1"/></row>`;
  const strings = ["<t>Forma</t>", "<t>Glosa</t>", "<r><t>tu</t></r><r><t>jun</t></r><rPh><t>guide</t></rPh>"];
  const reading = await readDictionary(workbookOf({ Hoja: rows }, strings));
  expect(wordsOf(reading)).toEqual(["tujun = 7", "-tu = =SUM(A1)"]);
  expect(reading.entries[0]).toMatchObject({ line: 7, language: "Totonac", fields: { "Column 6": "raro" } });
  expect(reportOf(reading)).toEqual(["line 8: a formula with no value was read as the text -tu"]);
});

test("the first sheet with a dictionary is read, unless another is chosen", async () => {
  const list = (form: string) => sheetRows(["Form", "Gloss"], [form, "niño"]);
  const workbook = workbookOf({ Portada: sheetRows(["Vocabulario"]), Sierra: list("kam"), Papantla: list("kaman") });
  const reading = await readDictionary(workbook);
  expect(reading.choices.sheet).toEqual({ chosen: "Sierra", offered: ["Portada", "Sierra", "Papantla"] });
  expect(reportOf(reading)).toEqual(["the sheet Sierra was read, and not Portada, Papantla"]);
  expect((await readDictionary(workbook, { sheet: "papantla" })).entries).toMatchObject([
    { form: "kaman", language: "Papantla" },
  ]);
  expect(reportOf(await readDictionary(workbook, { sheet: "Otra" }))[0]).toContain("no sheet Otra");
});

test("a date is read as one, and reported", async () => {
  const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[$-80A]d\\-mmm"/></numFmts>
    <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>`;
  const row = (style) => `<row><c t="str"><v>kam</v></c><c s="${style}"><v>45352</v></c></row>`;
  const parts = workbookParts({ Hoja: sheetRows(["Forma", "Glosa"]) + row(0) + row(1) });
  const reading = await readDictionary(zipOf({ ...parts, "xl/styles.xml": styles }));
  expect(wordsOf(reading)).toEqual(["kam = 45352", "kam = 2024-03-01"]);
  expect(reading.problems).toMatchObject([{ line: 3 }]);
});

test("a merged cell counts in each of its rows, but not one of the header", async () => {
  const rows = sheetRows(
    ["Forma", "Glosa", "Nota"],
    ["", "", "(del autor)"],
    ["kam", "niño"],
    ["skata"],
    ["kuxi", "maíz"],
  );
  const merged = ["A1:A2", "B1:B2", "B3:B4"].map((range) => `<mergeCell ref="${range}"/>`).join("");
  expect(wordsOf(await readDictionary(workbookOf({ Hoja: rows + merged })))).toEqual([
    "kam = niño",
    "skata = niño",
    "kuxi = maíz",
  ]);
});

test("numbers read as they were typed, and a look-up that failed is no word", async () => {
  const row = (id, form) => `<row><c><v>${id}</v></c>${form}<c t="str"><v>luna</v></c></row>`;
  const rows = [
    sheetRows(["ID", "Forma", "Glosa"]),
    row("1.1000000000000001", '<c t="str"><v>papa</v></c>'),
    row("2.0", '<c t="str"><f>ka</f><v>#NAME?</v></c>'),
    row("3", '<c t="e"><f>VLOOKUP(C4,A:B,2,0)</f><v>#N/A</v></c>'),
  ];
  const { entries } = await readDictionary(workbookOf({ Hoja: rows.join("") }));
  expect(entries.map(({ key, form }) => `${key} ${form}`)).toEqual(["1.1 papa", "2 =ka"]);
});

test("each line of a cell of forms is a form, in a sheet and in its CSV", async () => {
  const row = ["kam\n(pl.)\nkaman", "niño\npequeño"];
  const files = [workbookOf({ Hoja: sheetRows(["Forma", "Glosa"], row) }), fileOf(`Forma,Glosa\n"${row.join('","')}"`)];
  for (const file of files)
    expect((await readDictionary(file)).entries).toMatchObject([
      { form: "kam", variants: ["kaman"], senses: ["niño pequeño"] },
    ]);
});

test("a word that is merged down beside another language's synonyms, or beside examples, is read once", async () => {
  const wordsIn = async (ranges, ...rows) => {
    const merged = ranges.map((range) => `<mergeCell ref="${range}"/>`).join("");
    return wordsOf(await readDictionary(workbookOf({ Hoja: sheetRows(...rows) + merged })));
  };
  const wide = [["Concept", "A", "B"], ["child", "kam", "kan"], ["", "skata"], ["son"]];
  expect(await wordsIn(["A2:A3", "C2:C4"], ...wide)).toEqual([
    "kam = child",
    "kan = child",
    "skata = child",
    "kan = son",
  ]);
  const long = [
    ["Forma", "Glosa", "Ejemplo"],
    ["kam", "niño", "kin kam"],
    ["", "", "min kam"],
    ["", "hijo"],
  ];
  expect(await wordsIn(["A2:A4", "B2:B3"], ...long)).toEqual(["kam = niño", "kam = hijo"]);
});
