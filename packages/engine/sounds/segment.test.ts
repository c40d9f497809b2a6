import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { PRESETS } from "./presets";
import type { Profile } from "./profile";
import { readTokens, segment } from "./segment";
import { type Spelling, segmentEntry, suggestSpelling } from "./spelling";

const read = (form: string, profile: Profile) => segment(form, profile).segments.join(" ");
const profileOf = (rules: Record<string, string>): Profile => ({
  rules: Object.entries(rules).map(([grapheme, ipa]) => ({ grapheme, ipa })),
  extendsIpa: false,
});

describe("presets", () => {
  it.each([
    ["kʰat͡ʃʼaː", "kʰ a tʃʼ aː"],
    ["Máiz", "m a i z"],
    ["ma\u0301iz", "m a i z"],
    ["ˈta.ku", "t a k u"],
    ["ta-laqtsin", "t a + l a q ts i n"],
    ["pa+ti", "p a + t i"],
    ["=ka", "k a"],
    ["ka'a ka’a kaʼa kaꞌa", "k a ʔ a + k a ʔ a + k a ʔ a + k a ʔ a"],
    ["-pe", "p e"],
    ["lak-", "l a k"],
    ["a - b", "a + b"],
    ["kā ka: kaa ka•", "k aː + k aː + k aː + k aː"],
    ["k'a’a ʻa", "kʼ a ʔ a + ʔ a"],
    ["ka?a?", "k a ʔ a"],
    ["(h)ulam", "h u l a m"],
    ["tata (archaic)", "t a t a"],
    ["*pata, pada", "p a t a"],
    ["/pata/", "p a t a"],
    ["ma⁵⁵ⁿda˦˨", "m a ⁵⁵ ⁿd a ˦˨"],
    ["hą́•", "h ãː"],
    ["ça", "ç a"],
    [".", ""],
    ["-", ""],
  ])("reads %s as IPA", (form, segments) => {
    expect(segment(form, PRESETS.ipa)).toEqual({ segments: segments.split(" ").filter(Boolean), unknown: [] });
  });

  it("reads Americanist spelling", () => {
    expect(read("išiyeːčƛaca", PRESETS.americanist)).toBe("i ʃ i j eː tʃ tɬ a ts a");
  });

  it("keeps and reports what it does not know", () => {
    expect(segment("Дада", PRESETS.ipa)).toEqual({ segments: [..."дада"], unknown: [..."да"] });
    expect(segment("t@", PRESETS.ipa)).toEqual({ segments: ["t", "@"], unknown: ["@"] });
    expect(segment("ša", PRESETS.ipa)).toEqual({ segments: ["š", "a"], unknown: ["š"] });
  });

  it("gives well-formed segments for any text, composed or not", () => {
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string({ unit: fc.constantFrom(..."ak -+(),'ːⁿ⁵\u0361\u0303") }),
    );
    const property = fc.property(text, (form) => {
      const { segments } = segment(form, PRESETS.americanist);
      expect(segments.join(" ")).not.toMatch(/^\+|\+$|\+ \+|^ | $| {2}|-/);
      expect(segment(form.normalize("NFD"), PRESETS.americanist).segments).toEqual(segments);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe("a profile of one's own", () => {
  const profile = profileOf({
    c: "k",
    ch: "tʃ",
    h: "NULL",
    "^h": "x",
    a: "a",
    a$: "a/ə",
    x: "k s",
    á: "a ˦",
    "'": "ʔ",
  });

  it.each([
    ["chac", "tʃ a k"],
    ["hahx", "x a k s"],
    ["Caca", "k a k ə"],
    ["các", "k a ˦ k"],
    ["c’acꞌ", "k ʔ a k ʔ"],
  ])("reads %s", (form, segments) => {
    expect(segment(form, profile)).toEqual({ segments: segments.split(" "), unknown: [] });
  });

  it("reports a letter that it lacks, even one of the IPA", () => {
    expect(segment("cat", profile)).toEqual({ segments: ["k", "a", "t"], unknown: ["t"] });
  });

  it("leaves an accent on its letter where the two have a rule", () => {
    expect(read("aá aa", profileOf({ a: "a", aa: "aː", á: "æ" }))).toBe("a æ + aː");
  });

  it("takes any apostrophe for any other, unless its rules tell them apart", () => {
    expect(read("k’aʼa", profileOf({ "k'": "kʼ", "a’a": "aˀa", a: "a" }))).toBe("kʼ aˀa");
    expect(read("k'k’", profileOf({ "k'": "kʼ", "k’": "kʰ" }))).toBe("kʼ kʰ");
  });

  it("takes sounds as people type them, and skips a rule that is not filled in", () => {
    expect(segment("a#ct", profileOf({ a: "a:", "#": "_", c: "t͡s'", t: "<?>" }))).toEqual({
      segments: ["aː", "+", "tsʼ", "t"],
      unknown: ["t"],
    });
  });

  it("makes an acute a tone only if it says so, and the vowel stays the same", () => {
    const tonal = { ...profileOf({ "\u0301": "˦" }), extendsIpa: true };
    expect(["ú", "u", "u˦"].map((form) => read(form, PRESETS.ipa))).toEqual(["u", "u", "u ˦"]);
    expect(["ú", "u", "u˦", "ú:"].map((form) => read(form, tonal))).toEqual(["u ˦", "u", "u ˦", "uː ˦"]);
  });

  it("tells capitals apart where its rules do", () => {
    expect(read("ShaSa", profileOf({ Sh: "ʃ", s: "s", a: "a" }))).toBe("ʃ a s a");
    expect(read("Ss", profileOf({ S: "ʃ", s: "s" }))).toBe("ʃ s");
  });
});

describe("a source's own segments", () => {
  it.each([
    ["a b + + b a", "a b + b a"],
    ["t a+ t a", "t a + t a"],
    ["ˈk ú _ t͡s ai", "k u + ts ai"],
    ["k' a:", "kʼ aː"],
    ["y/j ã ∼ <<v>>", "j ã v"],
  ])("tidies %s", (tokens, segments) => {
    expect(readTokens(tokens.split(" ")).segments.join(" ")).toBe(segments);
  });

  it("stand unless the user chose a profile", () => {
    const entries = [
      { form: "cha", segments: ["ʃ", "a"] },
      { form: "ša", segments: null },
    ];
    const segmentsBy = (spelling: Spelling) => entries.map((entry) => segmentEntry(entry, spelling).segments.join(" "));
    expect(segmentsBy(suggestSpelling(entries))).toEqual(["ʃ a", "ʃ a"]);
    expect(segmentsBy({ preset: "americanist", rules: [], keepSegments: false })).toEqual(["ts h a", "ʃ a"]);
  });
});
