import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { asjp } from "./asjp";
import { PRESETS } from "./presets";
import { segment } from "./segment";
import { suggestPreset } from "./suggest-preset";

// The words are model-written, in the manner of each spelling.
describe("presets", () => {
  it.each([
    ["spanish", "akgxakga", "a q ʃ a q a"],
    ["spanish", "Tlakglh tzitsi", "t\u026c a q ɬ + ts i ts i"],
    ["spanish", "quihui jaya cena", "k i w i + h a j a + s e n a"],
    ["spanish", "ka̱n qu’i", "k a̰ n + kʼ i"],
    ["spanish-uvular", "cꞌaka̱ quihua", "kʼ a q aː + k i w a"],
    ["necaxa", "xa:'j chaya'", "ʃ a̰ː x + tʃ a j a̰"],
    ["necaxa", "'a 'i", "ʔ a + ʔ i"],
    ["necaxa", "s'a x'a lh'a", "sʼ a + ʃʼ a + ɬʼ a"],
    ["necaxa", "hanha hui tzaqui ca", "ʔ a ŋ ʔ a + ʔ u i + ts a k i + k a"],
    ["xicotepec", "kācaqui huaj t’a", "q aː k a k i + w a h + t ʔ a"],
    ["huehuetla", "k'aaca'a qua ch'ix", "kʼ aː k a ʔ a + q a + tʃʼ i ʃ"],
    ["pisaflores", "xaach'i qui ts'alh", "ɕ aː tɕʼ i + k i + tsʼ a ɬ"],
    ["english", "ngashi jaya", "ŋ a ʃ i + dʒ a j a"],
    ["asjp", 'C"iSkw~a* 73ND', "tʃʼ i ʃ kʷ ã + ʔ ə ŋ d"],
  ])("%s reads %s", (preset, form, segments) => {
    for (const written of [form.normalize("NFC"), form.normalize("NFD")])
      expect(segment(written, PRESETS[preset])).toEqual({
        segments: segments.normalize("NFC").split(" "),
        unknown: [],
      });
  });

  it("reads each ASJP symbol as a sound that has that code", () => {
    const symbols = [..."pbfvmw8tdszcnrlSZCjT5ykgxNqGX7hL4!ieE3auo"];
    expect(symbols.map((symbol) => asjp(segment(symbol, PRESETS.asjp).segments[0]))).toEqual(symbols);
  });
});

describe("the suggested preset", () => {
  it.each([
    ["ipa", ""],
    ["ipa", "myt ʃyl jaka"],
    ["ipa", "ma55 ti31 ku24"],
    ["ipa", "chɨŋ khɔɲ phəj jaŋ cah"],
    ["ipa", "PATA KULI TUNA"],
    ["ipa", "Pata Luna Sina Niu"],
    ["americanist", "šaka ači"],
    ["americanist", "maya yuka"],
    ["americanist", "ačha šikwa yaxka"],
    ["asjp", "CiwiS lukut a7an Skan"],
    ["english", "ngaru shika jalan yaya"],
    ["spanish", "akgxa chichi lhukut jun"],
    ["spanish", "chichi lhkaka kawayu"],
    ["spanish", "lakgtsin akgxakga kgam"],
    ["spanish", "ch7ich tzotz xul jun"],
    ["spanish", "quilla huasi chaqui cocha"],
    ["spanish-uvular", "lhcꞌacꞌa ka̱lhni quihui chixcu"],
    ["xicotepec", "lhcūyat kalhni quihui chixcu"],
    ["necaxa", "lhka:'k ha'lhni chixku' tza'"],
    ["huehuetla", "lhk'aak qualhni ch'ix tsuuqu"],
    ["pisaflores", "lhk'aak 'alhni ch'ix tsuuku"],
  ])("is %s for %s", (preset, forms) => {
    expect(suggestPreset(forms.split(" ").filter(Boolean))).toBe(preset);
  });

  it("is not swayed by a few loans", () => {
    expect(suggestPreset([...Array(99).fill("ʃaja"), "chocolate"])).toBe("ipa");
  });
});

const data = process.env.ETYMON_DATA;
it.skipIf(!data).each(["asjp", "polutla", "wiktionary"])("knows every symbol of the Totonacan sample %s", (name) => {
  const lines = readFileSync(`${data}/totonacan/${name}.tsv`, "utf8").trim().split("\n");
  const rows = lines.slice(1).map((line) => line.split("\t"));
  for (const language of new Set(rows.map((row) => row[1]))) {
    const forms = rows.filter((row) => row[1] === language).map((row) => row[2]);
    const preset = suggestPreset(forms);
    expect(preset === "asjp").toBe(name === "asjp");
    for (const form of forms) {
      const { segments, unknown } = segment(form, PRESETS[preset]);
      expect([form, unknown]).toEqual([form, []]);
      if (form.includes("kg")) expect(segments.join(" ")).toMatch(/^[^g]*q[^g]*$/);
    }
  }
});
