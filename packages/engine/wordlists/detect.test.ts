import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sumBy } from "../basics/arithmetic";
import { seededDraw, shuffle } from "../basics/random";
import type { Resources } from "../meaning/resources";
import model from "../models/wordlist.json";
import { looseCoding, partialCoding } from "../morphemes/codings";
import { detect } from "../pipeline/detect";
import type { Decisions } from "../pipeline/detection";
import { CLUSTERINGS, type Settings } from "../pipeline/settings";
import { executeInline } from "../pipeline/task";
import type { Word } from "../word";
import { CONTEXT } from "./auto/context-features";
import { openDescriber, PAIR_FEATURES } from "./auto/pair-features";
import { trainWordlist } from "./auto/train-wordlist";
import { wordsOf } from "./testing/words";
import { prepareWordlist } from "./wordlist";

const run = (words: Word[], settings: Partial<Settings>, decisions?: Decisions) =>
  detect(
    { words, settings: { method: "auto", level: "word", scope: "concept", seed: 1, ...settings }, decisions },
    {} as Resources,
    executeInline,
  );
const setsOf = async (...input: Parameters<typeof run>) => (await run(...input)).sets.map((set) => set.members).sort();

const HANDS = wordsOf(
  "A hand m a n o",
  "B Hand m a n u",
  "B hand m a n o",
  "C hand k i r t e s",
  "C mane m a n o",
  "A stone",
);

describe.each(["auto", "sca"] as const)("%s within concepts", (method) => {
  it("joins variants of one language, and no word of another concept", async () => {
    expect(await setsOf(HANDS, { method })).toEqual([[0, 1, 2]]);
  });

  it("can keep to one word per language", async () => {
    expect(await setsOf(HANDS, { method, onePerLanguage: true })).toEqual([[0, 2]]);
  });

  it("finds the morpheme that compounds share, wherever it stands", async () => {
    const moon = wordsOf("A moon ŋ u t + k o l", "B moon s i m + ŋ u t", "C moon ŋ u t + k o l", "D moon p a r");
    const { sets, morphemes } = await run(moon, { method, byMorpheme: true });
    const morphemeSets = partialCoding(morphemes, moon.length);
    const [a, b, c, d] = morphemeSets;
    expect([b[1], c]).toEqual([a[0], a]);
    expect(new Set([...a, ...b, ...d]).size).toBe(4);
    expect(sets.map((set) => set.members)).toEqual([[0, 2]]);
    expect([...looseCoding(morphemeSets)]).toEqual([0, 0, 0, 1]);
  });
});

it("compares across concepts when asked to", async () => {
  expect(await setsOf(HANDS, { method: "sca", scope: "all", onePerLanguage: false })).toEqual([[0, 1, 2, 4]]);
});

it("learns with LexStat a regular correspondence that SCA takes for a difference", async () => {
  const [vowels, codas] = ["aiu", "mnlsp"].map((sounds) => [...sounds]);
  const words = ["t", "r", "k"].flatMap((onset, k) =>
    vowels.flatMap((vowel) =>
      codas.flatMap((coda) =>
        wordsOf(
          ...[`A ${onset}`, `B ${"hbj"[k]}`].map(
            (start) => `${start.replace(" ", ` ${onset}${vowel}${coda} `)} ${vowel} ${coda}`,
          ),
        ),
      ),
    ),
  );
  expect(await setsOf(words, { method: "sca", threshold: 0.3 })).toHaveLength(0);
  expect(await setsOf(words, { method: "lexstat", threshold: 0.3 })).toHaveLength(45);
});

/** Five languages whose words for forty concepts go back to two or three roots each, with sounds changed at random. */
function noisyFamily() {
  const draw = seededDraw(1);
  const sound = (at: number) => (at % 2 ? "aiu"[draw(3)] : "ptkmslnr"[draw(8)]);
  return Array.from({ length: 40 }).flatMap((_, concept) => {
    const roots = [0, 1, 2].map(() => [0, 1, 2, 3].map(sound));
    const reflex = () => roots[draw(3)].map((own, at) => (draw(4) ? own : sound(at))).join(" ");
    return wordsOf(...[..."ABCDEE"].map((language) => `${language} c${concept} ${reflex()}`));
  });
}

it.each(["auto", "sca", "lexstat"] as const)("%s finds the same sets in rows of any order", async (method) => {
  const words = noisyFamily();
  const found = async (order: Word[]) =>
    (await run(order, { method })).sets
      .map(
        ({ members, confidence }) => `${members.map((k) => words.indexOf(order[k])).sort()} ${confidence.toFixed(3)}`,
      )
      .sort();
  expect(await found(shuffle([...words], seededDraw(2)))).toEqual(await found(words));
});

it("takes no concept's variants for evidence of a regular correspondence", () => {
  const variants = [..."aeiou"].flatMap((vowel) => [`A dog t a m ${vowel}`, `B dog d a m ${vowel}`]);
  const wordlist = prepareWordlist({
    words: wordsOf(...variants),
    settings: { method: "auto", level: "word", seed: 1 },
  });
  const { rows, width } = openDescriber(wordlist)([0, 1]);
  expect(rows).toHaveLength(25 * width);
  for (let at = PAIR_FEATURES.indexOf("segment allOdds"); at < rows.length; at += width)
    expect(rows[at]).toBeCloseTo(0);
});

it("does not chain the look-alikes among a concept's many synonyms", async () => {
  const draw = seededDraw(1);
  const form = () => [0, 1, 2].map(() => `${"ptkmslnr"[draw(8)]} ${"aiu"[draw(3)]}`).join(" ");
  const words = wordsOf(...Array.from({ length: 120 }, (_, k) => `${"AB"[k % 2]} thing ${form()}`));
  expect((await setsOf(words, {})).flat().length).toBeLessThan(words.length / 4);
});

it("learns nothing from morphemes that are coded 0", async () => {
  const words = wordsOf("A one t a n", "B one k u l");
  const gold = { name: "", words, wordlist: true, cognateSets: [null, null], morphemeSets: [["0"], ["0"]] };
  await expect(trainWordlist([gold], null, 1)).rejects.toThrow("nothing to learn");
});

describe("learning from decisions", () => {
  // In each concept two words have one stem and other endings, which an expert may or may not call cognate.
  const draw = seededDraw(1);
  const syllables = (count: number) =>
    Array.from({ length: count }, () => `${"ptkmslnr"[draw(8)]} ${"aiu"[draw(3)]}`).join(" ");
  const words = Array.from({ length: 80 }, () => syllables(1)).flatMap((stem, k) =>
    wordsOf(`A c${k} ${stem} ${syllables(2)}`, `B c${k} ${stem} ${syllables(2)}`),
  );
  const judged = Array.from({ length: 60 }, (_, k) => [2 * k, 2 * k + 1]);

  it("moves the other concepts toward the expert's standard, and says so", async () => {
    const confidence = async (decisions?: Decisions) => {
      const { sets, record } = await run(words, { threshold: 0.01 }, decisions);
      expect(record.notes).toHaveLength(decisions ? 1 : 0);
      return sumBy(sets, (set) => (set.members[0] >= 2 * judged.length ? set.confidence : 0));
    };
    const usual = await confidence();
    expect(await confidence({ together: judged, apart: [] })).toBeGreaterThan(usual);
    expect(await confidence({ together: [], apart: [], alone: judged.flat() })).toBeLessThan(usual / 2);
  });

  it("learns nothing from empty decisions", async () => {
    expect(await run(words, {}, { together: [], apart: [] })).toEqual(await run(words, {}));
  });
});

it("keeps decisions and concepts, and gives evidence from 0 to 1, whatever the words and the method", async () => {
  const word = fc.record({
    language: fc.constantFrom("A", "B", "C"),
    gloss: fc.constantFrom("one", "two", ""),
    form: fc.constant(""),
    segments: fc.array(fc.constantFrom("t", "a", "n", "i", "⁵⁵", "+", "?"), { maxLength: 5 }),
  });
  const settings = fc.oneof(
    fc.record({ method: fc.constant("auto" as const), onePerLanguage: fc.boolean() }),
    fc.record({
      method: fc.constantFrom("sca" as const, "lexstat" as const),
      cluster: fc.constantFrom(...CLUSTERINGS),
    }),
  );
  const judged = wordsOf("A one t a n", "B one k u l", "C one t a n");
  await fc.assert(
    fc.asyncProperty(fc.array(word, { maxLength: 12 }), settings, async (others, chosen) => {
      const words = [...judged, ...others];
      const { sets } = await run(words, chosen, { together: [[0, 1]], apart: [[[0], [2]]] });
      expect(sets.find(({ members }) => members.includes(0))?.members.filter((w) => w < 3)).toEqual([0, 1]);
      for (const { members, confidence } of sets) {
        expect(new Set(members.map((w) => words[w].gloss || w)).size).toBe(1);
        expect(confidence >= 0 && confidence <= 1).toBe(true);
      }
    }),
    { seed: 1 },
  );
});

it("refuses an option that the method would ignore", async () => {
  await expect(run(HANDS, { cluster: "mcl" })).rejects.toThrow("choice of clustering");
  await expect(run(HANDS, { method: "sca", runs: 5 })).rejects.toThrow("number of runs");
  await expect(run(HANDS, { method: "general", byMorpheme: true })).rejects.toThrow("Morphemes are compared");
});

it("ships a model that was trained on today's features", () => {
  expect(model.features).toEqual([...PAIR_FEATURES, ...Object.keys(CONTEXT)]);
});
