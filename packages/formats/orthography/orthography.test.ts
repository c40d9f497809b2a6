import { readFileSync } from "node:fs";
import { Inventory } from "@etymon/engine/sounds/inventory";
import { PRESET_NAMES, PRESETS } from "@etymon/engine/sounds/presets";
import { segment } from "@etymon/engine/sounds/segment";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { describeProblem } from "../problems";
import { readProfile } from "./read";
import { writeProfile } from "./write";

const read = (text: string, encoding: BufferEncoding = "utf8") => readProfile(Buffer.from(text, encoding));
const RULES = [
  { grapheme: "ñ", ipa: "ñ/ny" },
  { grapheme: "^h", ipa: "NULL" },
  { grapheme: "#", ipa: "+" },
  { grapheme: "x", ipa: "" },
];
const TSV = "Grapheme\tIPA\tExamples\nñ\tñ/ny\tniño, año, uña\n^h\tNULL\n#\t+\t\t\nx\n";

function survey(forms: string[], profile) {
  const inventory = new Inventory(profile);
  for (const [index, form] of forms.entries()) inventory.add(form, index);
  return inventory.list();
}
const exported = (forms: string[], profile) => writeProfile(profile, survey(forms, profile), (index) => forms[index]);

describe("reading a profile", () => {
  it.each([
    ["ragged rows", TSV, "utf8"],
    ["NFD and a byte-order mark", `\ufeff${TSV.normalize("NFD")}`, "utf8"],
    ["Windows-1252", TSV.replaceAll("\n", "\r\n"), "latin1"],
    ["UTF-16", `\ufeff${TSV}`, "utf16le"],
    ["a title, semicolons and Spanish names", "Mi perfil\n\nNota;afi;GRAFEMA\n;ñ/ny;ñ\n;NULL;^h\n\n;+;#\n;;x", "utf8"],
  ])("takes %s", (_, text, encoding) => {
    expect(read(text, encoding)).toEqual({ rules: RULES, errors: [] });
  });

  it.each([
    ["", /Grapheme and IPA/],
    ["FORM\tGLOSS\nkae\thigh\n", /Grapheme and IPA/],
    ["Grapheme\tIPA\n", /no rules/],
    ["Grapheme\tIPA\na\ta\n#NAME?\tNULL\n", /^line 3: a spreadsheet took/],
    [`Grapheme\tIPA\n${"a".repeat(201)}\ta`, /^line 2: .* 200 characters/],
    [`Grapheme\tIPA\n${"a\ta\n".repeat(5001)}`, /5000 rules/],
    ["a".repeat(1e6 + 1), /1 MB/],
  ])("names what is wrong (%#)", (text, cause) => {
    expect(read(text).errors.map((error) => describeProblem(error))).toEqual([expect.stringMatching(cause)]);
  });

  it("ends in rules that can read any form, or in an error", () => {
    const piece = fc.constantFrom(..."\t\t\n\n\r,;\"'^$_ aA/+-\0\u0301\u0361ː◌", "NULL", "<?>");
    const text = fc.string({ unit: piece, maxLength: 60 });
    const bytes = fc.oneof(
      fc.uint8Array(),
      text.map((rest) => Buffer.from(`Grapheme\tIPA\n${rest}`)),
    );
    const property = fc.property(bytes, text, (file, form) => {
      const { rules, errors } = readProfile(file);
      expect(rules.length > 0).toBe(errors.length === 0);
      expect(segment(form, { rules, extendsIpa: false }).segments.join(" ")).not.toMatch(/^\+|\+$|\+ \+|^ | $| {2}/);
      expect(survey([form], { rules, extendsIpa: false }).map(({ grapheme }) => grapheme)).not.toContain("");
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  it.skipIf(!process.env.ETYMON_DATA).each([
    ["chuukese", 55, "chaá", "tʂ a æ"],
    ["corachol", 209, "kwa’a-", "kʷ aˀa"],
    ["sonoran", 344, "*yóri-homá", "j o r i + h o m a"],
  ])("gives the rules of %s", (name, count, form, segments) => {
    const { rules } = readProfile(readFileSync(`${process.env.ETYMON_DATA}/formats/orthography/${name}.tsv`));
    expect(rules).toHaveLength(count);
    expect(segment(form, { rules, extendsIpa: false })).toEqual({ segments: segments.split(" "), unknown: [] });
  });
});

describe("writing a profile", () => {
  it("lists the dictionary's graphemes as they are written, unknown ones first", () => {
    const lines = exported(["Kgaa-k’á", "kgaд."], PRESETS.spanish).split("\n");
    expect(lines.slice(0, 10)).toEqual([
      "Grapheme\tIPA\tFrequency\tExamples",
      "д\t<?>\t1\tkgaд.",
      "Kg\tq\t1\tKgaa-k’á, kgaд.",
      "kg\tq\t1\tKgaa-k’á, kgaд.",
      "-\t+\t1\tKgaa-k’á",
      ".\tNULL\t1\tkgaд.",
      "a\ta\t1\tkgaд.",
      "aa\taː\t1\tKgaa-k’á",
      "k’\tkʼ\t1\tKgaa-k’á",
      "á\ta\t1\tKgaa-k’á",
    ]);
  });

  it("quotes a quote", () => {
    expect(exported(['k"'], PRESETS.asjp).split("\n")[1]).toBe('"k"""\tkʼ\t1\t"k"""');
  });

  it.each(PRESET_NAMES)("gives a file that reads the forms as %s did", (name) => {
    const onset = fc.constantFrom(..."k kg ch Ch qu hu lh ts tz' k’ x S n y ꞌ".split(" "));
    const nucleus = fc.constantFrom(..."a i u á aa a: aa: ā a̱ a' i- u⁵¹".split(" "));
    const form = fc
      .array(fc.tuple(onset, nucleus), { minLength: 1, maxLength: 4 })
      .map((parts) => parts.flat().join(""));
    const property = fc.property(fc.array(form, { minLength: 1, maxLength: 8 }), (forms) => {
      const profile = { rules: read(exported(forms, PRESETS[name])).rules, extendsIpa: false };
      for (const each of forms) expect(segment(each, profile)).toEqual(segment(each, PRESETS[name]));
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
