import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededDraw } from "../basics/random";
import { packRows } from "../basics/rows";
import type { Resources } from "../meaning/resources";
import model from "../models/morphemes.json";
import { detect } from "../pipeline/detect";
import type { PartDecisions } from "../pipeline/detection";
import { CLUSTERINGS, CUTTINGS, SCOPES, type Settings } from "../pipeline/settings";
import { executeInline } from "../pipeline/task";
import { Affixes } from "../sounds/affixes";
import type { Word } from "../word";
import { wordsOf } from "../wordlists/testing/words";
import { partialCoding } from "./codings";
import { writeCuts } from "./cuts";
import { CUT_FEATURES } from "./cutting/cut-features";
import { LINK } from "./links/link-features";
import { withoutCuts } from "./training/cut-examples";

const resources: Resources = {
  vectors: async () => null,
  wordNet: async (tokens) => ({ synsets: packRows(tokens.map(() => [])), hyperonyms: packRows(tokens.map(() => [])) }),
};

async function run(words: Word[], chosen: Partial<Settings> = {}, partDecisions?: PartDecisions) {
  const settings = { method: "auto", level: "word", byMorpheme: true, scope: "concept", seed: 1, ...chosen } as const;
  const { morphemes, record } = await detect({ words, settings, partDecisions }, resources, executeInline);
  const cut = writeCuts(words, morphemes.parts).map(({ segments }) => segments.join(""));
  return { ...morphemes, record, cut, coding: partialCoding(morphemes, words.length) };
}

const MOONS = wordsOf(
  ...["A", "B", "C"].flatMap((language) => {
    const moon = language === "C" ? "p a b a n" : "p a p a n";
    return [`${language} moon ${moon}`, `${language} moonlight ${moon} + ʃ k a k`, `${language} stone tʃ i w i l`];
  }),
);

describe("across meanings", () => {
  it.each([
    ["auto", true],
    ["auto", false],
    ["sca", true],
    ["sca", false],
  ] as const)("%s joins “moon” with the first half of “moonlight” (wordlist: %s)", async (method, wordlist) => {
    const { coding } = await run(MOONS, { method, wordlist, scope: "all" });
    expect(new Set(coding.flatMap(([first], word) => (word % 3 < 2 ? first : [])))).toEqual(new Set(coding[0]));
    expect(new Set([...coding[1], ...coding[2]]).size).toBe(3);
  });

  it("keeps them apart within concepts, and where people have", async () => {
    const parts = [0, 1].map((word) => ({ word, start: 0, end: 5 }));
    for (const { coding } of [
      await run(MOONS),
      await run(MOONS, { scope: "all", wordlist: true }, { parts, together: [], apart: [[[0], [1]]] }),
    ])
      expect(coding[0][0]).not.toBe(coding[1][0]);
  });

  it("joins whole words of one concept no more readily than within concepts", async () => {
    const forms = ["m a n o", "m a n u", "k i r t e s", "l u p a"];
    const words = wordsOf(...forms.map((form, k) => `${"ABCD"[k]} hand ${form}`), "D arm m a n o");
    const settings = { method: "auto", level: "word", scope: "all", wordlist: true, seed: 1 } as const;
    const { sets } = await detect({ words, settings }, resources, executeInline);
    expect(sets.map(({ members }) => members)).toEqual([[0, 1, 4]]);
  });
});

/** Three languages whose words are roots, half of them also with a prefix or a suffix. None is cut. */
function affixingFamily() {
  const draw = seededDraw(1);
  const syllable = () => `${"ptkmnslrhwbd"[draw(12)]} ${"aeiou"[draw(5)]}`;
  const roots = Array.from({ length: 80 }, () => `${syllable()} ${syllable()}`);
  const forms = roots.flatMap((root, k) => [root, k % 2 ? `ʃ u + ${root}` : `${root} + tʃ a`]);
  const gold = wordsOf(...[..."ABC"].flatMap((language) => forms.map((form, k) => `${language} thing${k} ${form}`)));
  const words = gold.map(withoutCuts);
  return { words, gold };
}

describe("boundaries", () => {
  it("are proposed where the source marks none, and only there", async () => {
    const { words, gold } = affixingFamily();
    const { cut, parts, record } = await run(words);
    const proposed = [...cut.keys()].filter((k) => cut[k].includes("+"));
    const right = proposed.filter((k) => cut[k] === gold[k].form).length;
    expect(right / proposed.length).toBeGreaterThan(0.9);
    expect(right / (gold.length / 2)).toBeGreaterThan(0.25);
    expect(new Set(parts.map((part) => part.cut))).toEqual(new Set([null, "proposed"]));
    expect(record.notes[0].en).toMatch("proposed");
    const partly = [...gold.slice(0, 20), ...words.slice(20)];
    expect((await run(partly)).cut).toEqual(partly.map(({ segments }) => segments.join("")));
    expect((await run(words, { cuts: "marked" })).parts).toHaveLength(words.length);
  });

  it("are proposed although some entries are phrases", async () => {
    const phrase = { language: "A", gloss: "phrase", form: "ana ulu", segments: [..."ana+ulu"] };
    const { parts } = await run([...affixingFamily().words, ...new Array(20).fill(phrase)]);
    expect(new Set(parts.map((part) => part.cut))).toEqual(new Set([null, "proposed", "source"]));
  });

  it("follow tones only where no word has one, many are monosyllables and tones end their syllables", async () => {
    const cut = async (other: string, settings = {}) =>
      (await run(wordsOf("A sun t a ⁵⁵ m i ²¹", `B sun ${other}`), settings)).parts.some(({ cut }) => cut === "tone");
    expect(await cut("t a ⁵⁵")).toBe(true);
    expect(await cut("t a ⁵⁵ + k u ³³")).toBe(false);
    expect(await cut("t a ⁵⁵ k u ³³")).toBe(false);
    expect(await cut("t a ⁵⁵ n")).toBe(false);
    expect(await cut("t a ⁵⁵ k u ³³", { cuts: "tones" })).toBe(true);
  });

  it("set each listed affix apart", async () => {
    const affixes = new Affixes(["ta-", "lak-", "-ni", "-ku"], { preset: "ipa", rules: [], keepSegments: true });
    const words = wordsOf("A wash t a l a k p a s n i k u", "B wash p a s");
    const { cut, coding } = await run(words.map((word) => ({ ...word, stem: affixes.strip(word.segments).stem })));
    expect(cut).toEqual(["ta+lak+pas+ni+ku", "pas"]);
    expect(coding[0][2]).toBe(coding[1][0]);
  });
});

it("keeps people's cuts, sets and separations, whatever the words and the settings", async () => {
  const word = fc.record({
    language: fc.constantFrom("A", "B", "C"),
    gloss: fc.constantFrom("one", "two", ""),
    form: fc.constant(""),
    segments: fc.array(fc.constantFrom("t", "a", "n", "k", "u", "⁵⁵", "+", "?"), { maxLength: 7 }),
  });
  const settings = fc.record({
    method: fc.constantFrom("auto", "sca", "lexstat"),
    cluster: fc.constantFrom(...CLUSTERINGS),
    scope: fc.constantFrom(...SCOPES),
    cuts: fc.constantFrom(undefined, ...CUTTINGS),
    wordlist: fc.boolean(),
    onePerLanguage: fc.boolean(),
  });
  const judged = wordsOf("A one t a + n k u", "B two k u l", "C one t a n", "B one k u");
  const parts = [
    [0, 0, 4],
    [0, 4, 6],
    [1, 0, 3],
    [2, 0, 3],
    [3, 0, 2],
  ].map(([word, start, end]) => ({ word, start, end }));
  const decisions = { parts, together: [[0, 2]], apart: [[[0], [3]]], alone: [4] };
  const property = fc.asyncProperty(fc.array(word, { maxLength: 10 }), settings, async (others, chosen) => {
    const words = [...judged, ...others];
    const cluster = chosen.method === "auto" ? undefined : chosen.cluster;
    const { cut, coding, sets } = await run(words, { ...chosen, cluster }, decisions);
    expect(cut.slice(0, 4)).toEqual(["tan+ku", "kul", "tan", "ku"]);
    expect(coding[1][0]).toBe(coding[0][0]);
    expect(coding[2][0]).not.toBe(coding[0][0]);
    expect(coding.flat().filter((set) => set === coding[3][0])).toHaveLength(1);
    expect(cut.map((form) => form.replaceAll("+", ""))).toEqual(
      words.map((w) => w.segments.join("").replaceAll("+", "")),
    );
    expect(coding.map(({ length }) => length)).toEqual(cut.map((form) => (form ? form.split("+").length : 0)));
    for (const { confidence } of sets) expect(confidence >= 0 && confidence <= 1.000001).toBe(true);
  });
  await fc.assert(property, { seed: 1 });
});

it("ships a model that was trained on today's features", () => {
  expect(model.features).toEqual([...CUT_FEATURES, ...Object.keys(LINK)]);
});

it("ranks loans low, also once their sets are joined across meanings", async () => {
  const loans = MOONS.map((word) => ({ ...word, loan: true }));
  const { sets } = await run(loans, { wordlist: true, scope: "all" });
  expect(sets.map(({ members }) => members.length)).toContain(6);
  for (const { confidence } of sets) expect(confidence).toBeLessThanOrEqual(0.25);
});
