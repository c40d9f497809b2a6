import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MAX_FILE_BYTES } from "./limits";
import { readDictionary } from "./read";
import { LIFT, sheetRows, workbookOf, workbookParts } from "./testing/dictionaries";
import { fileOf, readText, reportOf, zipOf } from "./testing/read-text";

/** A zip whose central directory states another size for its last file. */
function claiming(size: number, members: Record<string, string>) {
  const zip = zipOf(members);
  const bytes = Buffer.from(zip.bytes);
  bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24);
  return { ...zip, bytes };
}

const nested = (depth: number) =>
  `<lexicon><entry><form>kam</form><def>niño</def>${"<a>".repeat(depth - 2)}${"</a>".repeat(depth - 2)}</entry></lexicon>`;
const table = { "a.csv": `form,gloss\n${"kam,niño\n".repeat(10_000)}` };
const sheet = workbookParts({ A: sheetRows(["form", "gloss"], ["kam", "niño"]) });
const OLD_OFFICE = Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1);

test.each([
  ["a large file", () => ({ name: "a.csv", bytes: new Uint8Array(MAX_FILE_BYTES + 1) }), "100 MB"],
  ["a large file in a zip", () => claiming(MAX_FILE_BYTES + 1, table), "100 MB"],
  ["a zip that declares too much", () => claiming(500_000_001, table), "500 MB"],
  ["a zip that declares too little", () => claiming(100, table), "500 MB"],
  ["a workbook that declares too much", () => claiming(500_000_001, sheet), "500 MB"],
  ["a workbook that declares too little", () => claiming(10, sheet), "500 MB"],
  ["a cell far to the right", () => workbookOf({ A: '<row><c r="XFD1"><v>1</v></c></row>' }), "1,000 columns"],
  [
    "one long string in many cells",
    () => workbookOf({ A: '<row><c t="s"><v>0</v></c></row>'.repeat(1001) }, [`<t>${"a".repeat(5e5)}</t>`]),
    "500 MB",
  ],
  [
    "too many languages",
    () => fileOf(`concept,${Array.from({ length: 301 }, (_, i) => `L${i}`)}\nx${",a".repeat(301)}`),
    "300 languages",
  ],
  ["an endless line", () => fileOf(",".repeat(2e6)), "1,000,000 characters"],
  ["an endless cell", () => workbookOf({ A: sheetRows(["a".repeat(2e6)]) }), "1,000,000 characters"],
  ["deep XML", () => fileOf(nested(101)), "100 deep"],
  ["deep JSON", () => fileOf("[".repeat(1000)), "100 deep"],
  ["an endless entry", () => fileOf(`\\lx kam\n${"\\ge a\n".repeat(100_000)}`), "100,000 parts"],
  ["a Word file", () => zipOf({ "word/document.xml": "<w/>" }, "a"), "copy its entries into a spreadsheet"],
  ["an old Word file", () => ({ name: "a.doc", bytes: OLD_OFFICE }), "copy its entries into a spreadsheet"],
  ["a PDF", () => fileOf("%PDF-1.7", "a"), "it is a PDF"],
  ["an old Excel file", () => ({ name: "a.xls", bytes: OLD_OFFICE }), "Save As"],
  ["an OpenDocument sheet", () => zipOf({ "content.xml": "<o/>" }, "a.ods"), "Save As"],
  ["a zip of two dictionaries", () => zipOf({ "a.csv": "", "b.csv": "" }), "several dictionaries (a.csv, b.csv)"],
  ["a zip in a zip", () => zipOf({ "a.zip": zipOf(table).bytes }), "no dictionary"],
  ["half a zip", () => ({ name: "a.zip", bytes: zipOf(table).bytes.subarray(0, 100) }), "damaged"],
  ["another program's JSON", () => fileOf('{"words": []}'), "neither Etymon's export nor CLDF"],
])("%s is refused, in both languages", { timeout: 60_000 }, async (_, file, cause) => {
  const { entries, errors } = await readDictionary(file());
  expect([entries, errors[0].cause.en]).toEqual([[], expect.stringContaining(cause)]);
  expect(errors[0].cause.es).not.toBe(errors[0].cause.en);
});

test("reading stops at the limit, within a heap of 400 MB", () => {
  const script = join(import.meta.dirname, "testing/read-oversize.ts");
  const printed = execFileSync(process.execPath, ["--max-old-space-size=400", "--import=tsx", script]).toString();
  expect(printed.match(/[\d,]{7,} \w+/g)).toEqual([
    "1,000,000 rows",
    "1,000,000 entries",
    "5,000,000 objects",
    "100,000 parts",
  ]);
});

test("XML at the limit of depth is read", async () => {
  expect((await readText(nested(100))).entries).toHaveLength(1);
});

test("a form is measured in characters, and a long one costs only its entry", async () => {
  const withForm = (length: number) => readText(LIFT.replace(">kawayu<", `>${"𝼆".repeat(length)}<`));
  expect((await withForm(500)).entries).toHaveLength(2);
  const reading = await withForm(501);
  expect(reading.entries).toHaveLength(1);
  expect(reportOf(reading)).toContain("line 13: it is longer than 500 characters, so the row was skipped");
});
