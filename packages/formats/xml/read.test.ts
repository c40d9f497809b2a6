import { encode } from "iconv-lite";
import { describe, expect, test } from "vitest";
import { readDictionary } from "../read";
import { LEXICON_XML, LIFT, TEI } from "../testing/dictionaries";
import { readText, reportOf, wordsIn, wordsOf, zipOf } from "../testing/read-text";

describe("LIFT", () => {
  test("gives senses, variants, homonyms, complex forms and loans, and no recording as a form", async () => {
    const reading = await readText(LIFT);
    expect(reading).toMatchObject({ format: "lift", definitionLanguage: "es" });
    expect(reading.entries).toMatchObject([
      {
        line: 4,
        key: "g1",
        form: "kʼam",
        variants: ["kaman"],
        homonym: 2,
        senses: ["niño", 'decir "no"'],
        partOfSpeech: "Noun",
      },
      { line: 13, form: "kawayu", parent: "kʼam", loan: true, senses: ["007"] },
    ]);
    expect(reading.entries[0].fields).toEqual({ example: "kin kam = mi niño", "Gloss (en)": "child" });
    expect(reportOf(reading)).toEqual([
      "line 12: it is marked as deleted, and was skipped",
      "line 20: the entry has no form, so it was skipped",
    ]);
  });

  test("offers its definition languages, and reports an entry that lacks the chosen one", async () => {
    const reading = await readText(LIFT, { definitionLanguage: "en" });
    expect(reading.choices.definitionLanguage).toEqual({ chosen: "en", offered: ["es", "en"] });
    expect(wordsOf(reading)).toEqual(["kʼam = child", "kawayu = "]);
    expect(reportOf(reading)).toContain("line 13: it has no definition in en; the one in es is kept as a field");
    expect(reportOf(await readText(LIFT, { definitionLanguage: "fr" }))[0]).toBe(
      "it has no definitions in fr, only in es, en",
    );
  });

  test("keeps to the practical spelling where some entries also have the IPA", async () => {
    const form = (language, text) => `<form lang="${language}"><text>${text}</text></form>`;
    const units = [form("top-fonipa", "ɬkaka") + form("top", "lhkaka"), form("top", "chichi")];
    const entries = units.map(
      (unit) => `<entry><lexical-unit>${unit}</lexical-unit><sense><gloss>x</gloss></sense></entry>`,
    );
    expect(await wordsIn(`<lift>${entries.join("")}</lift>`)).toEqual(["lhkaka = x", "chichi = x"]);
  });

  test("is found in a zip of FLEx's export folder", async () => {
    const zip = zipOf({ "a/Sierra.lift": LIFT, "a/Sierra.lift-ranges": "<lift-ranges/>", "a/others/notes.txt": "x" });
    expect((await readDictionary(zip)).entries).toMatchObject([{ language: "Sierra" }, {}]);
  });
});

test("TEI gives translations and subentries, and no example as a sense", async () => {
  const reading = await readText(TEI);
  expect(wordsOf(reading)).toEqual(["kam = niño | cría de animal", "kam chichi = cachorro", "kawayu = caballo"]);
  expect(reading.entries).toMatchObject([
    { key: "e1", variants: ["kaman"], homonym: 2, partOfSpeech: "s.", fields: { inflected: "lakkam" } },
    { parent: "kam" },
    { loan: true },
  ]);
  expect(reading.languages).toMatchObject([{ name: "Papantla", citation: "Vocabulario" }]);
});

test("the thesis's XML may have Spanish definitions and mark loans", async () => {
  expect(await readText(LEXICON_XML)).toMatchObject({
    format: "thesis-xml",
    definitionLanguage: "es",
    entries: [
      { language: "Papantla", form: "kam", senses: ["niño", "hijo"], partOfSpeech: null, loan: false },
      { form: "kawayu", partOfSpeech: "n", loan: true },
    ],
  });
  expect((await readText(LEXICON_XML, { language: "Sierra" })).languages).toMatchObject([{ name: "Sierra" }]);
});

test.each(["utf-16", "windows-1252"])("XML in %s, under a blank line, reads the same", async (encoding) => {
  const bytes = encode(`\n<?xml version="1.0" encoding="${encoding}"?>${LEXICON_XML}`, encoding);
  expect(wordsOf(await readDictionary({ name: "a", bytes }))).toEqual(await wordsIn(LEXICON_XML));
});

test.each([
  [
    '<!DOCTYPE lexicon [<!ENTITY x SYSTEM "package.json">]><lexicon><entry><form>&x;</form></entry></lexicon>',
    "never loaded",
  ],
  ['<!DOCTYPE lift [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><lift>&b;</lift>', "never loaded"],
  [LIFT.slice(0, -20), "line 20: the XML is damaged"],
  ['<?xml version="1.0"?><languageproject/>', "in FLEx choose"],
])("XML %# is refused", async (text, cause) => {
  const reading = await readText(text);
  expect([reading.entries, reportOf(reading)[0]]).toEqual([[], expect.stringContaining(cause)]);
});

test("LIFT keeps to the practical spelling though its first entry lacks it, and reads FLEx 9's etymologies", async () => {
  const form = (lang, text) => `<form lang="${lang}"><text>${text}</text></form>`;
  const entry = (forms, more = "") =>
    `<entry><lexical-unit>${forms}</lexical-unit>${more}<sense><gloss lang="spa"><text>x</text></gloss></sense></entry>`;
  const origin = '<etymology type=""><trait name="languages" value="Spanish"/></etymology>';
  const entries = entry(form("top-fonipa", "ʔa")) + entry(form("top-fonipa", "ʃapun") + form("top", "xapun"), origin);
  expect(await readText(`<lift>${entries}</lift>`)).toMatchObject({
    definitionLanguage: "es",
    entries: [{ form: "ʔa" }, { form: "xapun", loan: true }],
  });
});

test("a TEI sense may be bare text, but a dictionary needs some definition", async () => {
  const tei = (sense) => `<TEI><entry><form><orth>kam</orth></form><sense>${sense}</sense></entry></TEI>`;
  expect(await wordsIn(tei("ni<hi>ñ</hi>o <usg>raro</usg>"))).toEqual(["kam = niño"]);
  expect(await wordsIn(tei("I. <sense><def>niño</def></sense>"))).toEqual(["kam = niño"]);
  expect(reportOf(await readText(tei("")))).toEqual(["none of its entries has a gloss or a definition"]);
});
