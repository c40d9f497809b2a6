import fc from "fast-check";
import { expect, test } from "vitest";
import model from "../models/auto.json";
import { detect } from "../pipeline/detect";
import { executeInline } from "../pipeline/task";
import { findTask } from "../pipeline/tasks";
import { lookAlikes, offline, withVectors, wordsOf } from "../thesis/testing/words";
import { JOIN_FEATURES } from "./joining/join-features";
import { checkWork } from "./rounds";
import { CONTEXT_FEATURES } from "./steps";
import { judge, makeFamily } from "./testing/family";

const run = (words, settings = {}, { decisions = undefined, resources = offline, execute = executeInline } = {}) =>
  detect({ words, settings: { method: "auto", level: "word", seed: 1, ...settings }, decisions }, resources, execute);

const family = makeFamily();

test("the shipped model was fitted to the features that the code gives it", () => {
  expect([model.features, model.joinFeatures]).toEqual([CONTEXT_FEATURES, JOIN_FEATURES]);
});

test.each(["word", "root"])(
  "finds a family's sets at %s level, through sound laws that it has to learn",
  async (level) => {
    const { precision, recall } = judge((await run(family.words, { level })).sets, family);
    expect(precision).toBeGreaterThan(0.85);
    expect(recall).toBeGreaterThan(0.95);
  },
);

test("prefers the regular reflex to a look-alike of the same meaning", async () => {
  const words = [...wordsOf("A takalu spear", "C kaʔaŋu spear", "C takalu spear"), ...family.words];
  expect((await run(words)).sets.find(({ members }) => members.includes(0))?.members).toEqual([0, 1]);
});

test("puts derivatives in their root's set at root level only", async () => {
  const bases = family.words.filter(({ language }, w) => language === "B" && !family.cognateSets[w].includes(" "));
  const derivatives = bases.map((word) => ({
    ...word,
    segments: [..."kina", ...word.segments],
    gloss: `place of ${word.gloss}`,
  }));
  const joinedAt = async (level) => {
    const { sets } = await run([...derivatives, ...family.words], { level });
    return sets.filter(({ members }) => members[0] < derivatives.length).length / derivatives.length;
  };
  expect(await joinedAt("word")).toBeLessThan(0.1);
  expect(await joinedAt("root")).toBeGreaterThan(0.8);
});

test("an entry that is given twice changes nothing for the rest, and at root level joins its copy", async () => {
  const { length } = family.words;
  const once = (await run(family.words)).sets.map(({ members }) => members);
  const twice = (await run([...family.words, ...family.words])).sets.map(({ members }) => members);
  expect(twice.filter(([word]) => word < length)).toEqual(once);
  const { sets } = await run([...family.words, ...family.words], { level: "root" });
  const whole = sets.filter(({ members }) => members.every((word) => members.includes((word + length) % (2 * length))));
  expect(whole.length).toBeGreaterThan(0.95 * sets.length);
});

test.each([
  ["none", () => ""],
  ["those of another language", (gloss) => `z${gloss}`],
])("finds the cognates of a dictionary whose definitions are %s", async (_, redefine) => {
  const words = family.words.map((word) => (word.language === "B" ? { ...word, gloss: redefine(word.gloss) } : word));
  const { precision, recall } = judge((await run(words)).sets, family);
  expect(Math.min(precision, recall)).toBeGreaterThan(0.85);
});

test("proposes little for unrelated languages, and nothing with confidence", async () => {
  const { sets } = await run(makeFamily({ inherited: 0, meanings: 300 }).words);
  expect(sets.length).toBeLessThan(30);
  expect(sets.filter(({ confidence }) => confidence > 0.9)).toEqual([]);
});

test("a higher threshold proposes fewer pairs", async () => {
  const recallAt = async (threshold) => judge((await run(family.words, { threshold })).sets, family).recall;
  expect(await recallAt(0.99)).toBeLessThan(await recallAt(0.1));
  expect((await run(family.words, { threshold: 1 })).sets).toEqual([]);
});

test("flags loans and ranks them below inherited words", async () => {
  const borrowed = wordsOf("A kawayu caballo", "B kawayu caballo", "A pinatu olla", "B finato olla");
  borrowed[2].loan = true;
  const { sets, record } = await run([...borrowed, ...family.words], { glossLanguage: "es" });
  const [horse, pot] = [0, 2].map((word) => sets.findIndex(({ members }) => members.includes(word)));
  expect(sets[horse].evidence.loans).toEqual(["suspected", "suspected"]);
  expect(sets[pot].evidence.loans).toEqual(["marked", null]);
  expect(Math.min(horse, pot)).toBeGreaterThan(0.9 * sets.length);
  expect(record.notes.map(({ en }) => en).join(" ")).toMatch(/borrowed/);
});

test("learns no correspondence from marked loans", async () => {
  // The loans teach that A's sounds stay as they are in C, which would make the look-alike the better match.
  const loans = makeFamily({ meanings: 900, seed: 2 }).words.filter(({ language }) => language === "A");
  const rivals = wordsOf("A takalu spear", "C kaʔaŋu spear", "C takalu spear");
  const partner = async (loan) => {
    const borrowed = loans.flatMap((word) => ["A", "C"].map((language) => ({ ...word, language, loan })));
    return (await run([...rivals, ...family.words, ...borrowed])).sets.find(({ members }) => members.includes(0))
      ?.members[1];
  };
  expect([await partner(true), await partner(false)]).toEqual([1, 2]);
});

test("keeps to decisions, and lets a decided set gain a language", async () => {
  const words = [
    ...wordsOf(
      "A pimalusa ashes",
      "B fimaloha ashes",
      "C pimaŋura ashes",
      "A wuniki fog",
      "B tasa mud",
      "A mulatipa net",
      "B molatifa net",
    ),
    ...family.words,
  ];
  const { sets } = await run(
    words,
    {},
    {
      decisions: {
        together: [
          [0, 1],
          [3, 4],
        ],
        apart: [[[5], [6]]],
      },
    },
  );
  const setOf = (word) => sets.find(({ members }) => members.includes(word));
  expect(setOf(0).members).toEqual([0, 1, 2]);
  expect(setOf(3)).toMatchObject({ members: [3, 4], confidence: 1 });
  expect(setOf(5)?.members ?? []).not.toContain(6);
});

test("says whether it had vectors", async () => {
  expect((await run(family.words)).record).toMatchObject({
    vectors: null,
    notes: expect.arrayContaining([expect.objectContaining({ en: expect.stringMatching(/no word vectors/) })]),
  });
  expect((await run(family.words, {}, { resources: withVectors })).record.vectors).toBe("random");
});

test("gives the same sets when each unit runs apart, on copies, in another order", async () => {
  let most = 0;
  const scattered = async (task, shared, units) => {
    most = Math.max(most, units.length);
    const runApart = (unit) =>
      structuredClone(findTask(task.name).open(structuredClone(shared))(JSON.parse(JSON.stringify(unit))));
    return units.toReversed().map(runApart).reverse();
  };
  const words = family.words.map((word, w) => ({ ...word, language: word.language + (Math.floor(w / 3) % 5) }));
  const settings = { level: "root" };
  expect(await run(words, settings, { execute: scattered })).toEqual(await run(words, settings));
  expect(most).toBeGreaterThan(1);
});

test("any words give well-formed sets, most confident first", async () => {
  const property = fc.asyncProperty(
    lookAlikes,
    fc.constantFrom("word", "root"),
    fc.boolean(),
    async (words, level, vectors) => {
      const { sets } = await run(words, { level }, { resources: vectors ? withVectors : offline });
      const all = sets.flatMap(({ members }) => members);
      expect(new Set(all).size).toBe(all.length);
      sets.forEach(({ members, confidence, evidence }, rank) => {
        expect(members).toEqual(members.toSorted((a, b) => a - b));
        expect(new Set(members.map((word) => words[word].language)).size).toBeGreaterThanOrEqual(
          level === "word" ? members.length : 2,
        );
        expect(confidence).toBeLessThanOrEqual(sets[rank - 1]?.confidence ?? 1);
        expect(evidence.support.filter((chance) => chance >= 0 && chance <= 1)).toHaveLength(members.length);
      });
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([
  ["one word each", wordsOf("A pata dog", "B pata dog")],
  ["no definitions", [...wordsOf("A pimalusa", "B fimaloha"), ...family.words.map((word) => ({ ...word, gloss: "" }))]],
  [
    "one definition for all",
    [...wordsOf("A pimalusa tree", "B fimaloha tree"), ...family.words.map((word) => ({ ...word, gloss: "tree" }))],
  ],
  ["an unknown script", wordsOf("A ᏣᎳᎩᎤ language", "B ᏣᎳᎩᎤ language", "A ᎠᎹ water", "B ᎩᏟ dog")],
  [
    "a word without sounds and a very long one",
    [
      ...wordsOf("A pata dog", "B pata dog", `B ${"la".repeat(200)} song`),
      { language: "C", form: "?", segments: [], gloss: "dog" },
    ],
  ],
])("finds the obvious pair among %s", async (_, words) => {
  expect((await run(words)).sets.find(({ members }) => members.includes(0))?.members).toEqual([0, 1]);
});

test("a definition that nearly all words have says nothing", async () => {
  const all = (gloss) =>
    run(
      family.words.map((word) => ({ ...word, gloss })),
      { glossLanguage: "en" },
    );
  expect((await all("a kind of tree")).sets.length).toBeLessThan(1.1 * (await all("")).sets.length);
});

test("matches words in a script of thousands of signs", async () => {
  const words = Array.from({ length: 600 }, (_, w) => {
    const segments = [0, 1, 2].map((k) => String.fromCodePoint(0x4e00 + (((w >> 1) * 3 + k) ** 2 % 4999)));
    return { language: "AB"[w % 2], form: segments.join(""), segments, gloss: `${w >> 1}` };
  });
  const { sets } = await run(words);
  expect(sets.filter(({ members: [a, b] }) => b === a + 1 && a % 2 === 0).length).toBeGreaterThan(290);
});

test("refuses work past its budget, and names a way out", () => {
  expect(() => checkWork(new Array(10).fill(100_000))).not.toThrow();
  expect(() => checkWork(new Array(300).fill(3000))).toThrow(/one branch of the family at a time/);
});
