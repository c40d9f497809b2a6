import fc from "fast-check";
import { expect, test } from "vitest";
import { readDictionary } from "./read";
import { COMPOUNDS, EVERYTHING, HARD, written } from "./testing/collections";
import {
  CLDF_DICTIONARY,
  CLDF_WORDLIST,
  LEXICON_XML,
  LIFT,
  sheetRows,
  TEI,
  TOOLBOX,
  workbookParts,
} from "./testing/dictionaries";
import { filesOf, zipOf } from "./testing/read-text";

const SETTINGS = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 150) };
const textOf = (collection, format: string) => written(collection, format, EVERYTHING).toString();

const SAMPLES: Record<string, Record<string, string>> = {
  LIFT: { a: LIFT },
  Toolbox: { a: TOOLBOX },
  TEI: { a: TEI },
  "lexicon XML": { a: LEXICON_XML },
  "CLDF Wordlist": CLDF_WORDLIST,
  "CLDF Dictionary": CLDF_DICTIONARY,
  JSON: { a: textOf(COMPOUNDS, "json") },
  "native TSV": { a: textOf(HARD, "tsv") },
  EDICTOR: { a: textOf(COMPOUNDS, "edictor") },
  "wide CSV": { a: 'ID,Gloss,A_form,A_source,B_form\n1,niño,"<kam> [kam], k",x,—\n2,,papa (a)/pap,,pa1\n' },
  "reversed CSV": { a: 'Español,Totonaco,Variante,COGID\nniño,"kam1, kam2",k,1\nhijo,kam1 (a),,2\nmes,pa,,\n' },
  xlsx: workbookParts(
    { A: `${sheetRows(["Form", "Gloss"], ["kam", "niño"])}<row r="5"><c r="A5" t="s"><v>0</v></c></row>` },
    ["<t>pa</t>"],
  ),
};

const PIECES = [
  "",
  "\n",
  "\t",
  ",",
  '"',
  "\\",
  "<",
  "/",
  "&#9;",
  "\\u0000",
  "(",
  " ",
  "0",
  "-1",
  "99999999999",
  "null",
  "[]",
  "__proto__",
  "constructor",
  "\\se ",
];

/** Replaces one word or mark of a file by a piece of syntax or by another of its own. Most results still parse. */
const edit = fc.record({ file: fc.nat(), at: fc.nat(), by: fc.oneof(fc.constantFrom(...PIECES), fc.nat()) });

async function expectEntriesOrErrors(source) {
  const { entries, errors, problems, codes } = await readDictionary(source);
  expect(entries.length > 0).toBe(errors.length === 0);
  const texts = entries.flatMap(({ form, language, senses, variants }) => [form, language, ...senses, ...variants]);
  expect(texts.filter((text) => !/^(?! )[^\t\r\n\0]+(?<! )$/.test(text))).toEqual([]);
  for (const { line } of [...entries, ...errors, ...problems])
    expect(line === null || (line > 0 && line < 2 ** 31)).toBe(true);
  for (const { cause } of [...errors, ...problems]) expect(cause.en + cause.es).not.toMatch(/undefined|\0|\[object/);
  for (const { entry, slice = [0, 0] } of codes?.sets.flatMap(({ members }) => members) ?? []) {
    expect(slice[1]).toBeLessThanOrEqual(entries[entry].segments?.length ?? 0);
  }
}

test.each(Object.entries(SAMPLES))(
  "damaged %s ends in clean entries or in errors",
  { timeout: 600_000 },
  async (format, sample) => {
    const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const files = { ...sample };
      for (const { file, at, by } of edits) {
        const name = Object.keys(files)[file % Object.keys(files).length];
        const words = files[name].split(/([^\p{L}\d_])/u).filter(Boolean);
        words[at % words.length] = typeof by === "string" ? by : words[by % words.length];
        files[name] = words.join("");
      }
      return expectEntriesOrErrors(format === "xlsx" ? zipOf(files) : filesOf(files));
    });
    await fc.assert(property, SETTINGS);
  },
);

test.each(["xlsx", "cldf"] as const)(
  "a damaged zip (%s) ends in clean entries or in errors",
  { timeout: 600_000 },
  async (format) => {
    const bytes = written(HARD, format, EVERYTHING);
    const property = fc.asyncProperty(fc.nat(), fc.nat(255), (at, byte) =>
      expectEntriesOrErrors({ name: "a", bytes: Uint8Array.from(bytes).with(at % bytes.length, byte) }),
    );
    await fc.assert(property, SETTINGS);
  },
);
