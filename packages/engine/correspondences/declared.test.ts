import { expect, test } from "vitest";
import { detectAuto, refreshAuto } from "../auto/detect-auto";
import { makeFamily } from "../auto/testing/family";
import { executeInline } from "../pipeline/task";
import { offline, wordsOf } from "../thesis/testing/words";

const settings = { method: "auto", level: "word", seed: 1 };
const declare = (some) => ({ correspondences: [], alternations: [], ...some });
const run = (words, declared) =>
  detectAuto({ words: [...words, ...makeFamily().words], settings, declared }, offline, executeInline);
const partnerOfFirst = ({ sets }) => sets.find(({ members }) => members.includes(0))?.members[1];
const between = (languages, sounds, regular) => declare({ correspondences: [{ languages, sounds, regular }] });

// No other word has b, d or z, so nothing but their likeness speaks for b : b.
const rivals = wordsOf("A babibu spear", "B babibo spear", "B zazizo spear", "B dadido spear");

test("a confirmed correspondence wins over a likeness that has been rejected, in a run and in a refresh", async () => {
  const first = await run(rivals);
  expect(partnerOfFirst(first)).toBe(1);
  for (const [sound, partner] of Object.entries({ z: 2, d: 3 })) {
    const declared = declare({
      correspondences: [
        { languages: ["A", "B"], sounds: ["b", "b"], regular: false },
        { languages: ["B", "A"], sounds: [sound, "b"], regular: true },
      ],
    });
    expect(partnerOfFirst(await run(rivals, declared))).toBe(partner);
    expect(partnerOfFirst(await refreshAuto(first.groundwork, { settings, declared }, executeInline))).toBe(partner);
  }
});

test("a sound can be confirmed to correspond to nothing", async () => {
  const words = wordsOf("A bazuzim spear", "B aoim spear");
  const lost = ["b", "z"].map((sound) => ({ languages: ["A", "B"], sounds: [sound, null], regular: true }));
  expect(partnerOfFirst(await run(words))).toBeUndefined();
  expect(partnerOfFirst(await run(words, declare({ correspondences: lost })))).toBe(1);
});

test.each([
  [undefined, 1],
  ["B", 1],
  ["C", undefined],
])("an alternation in language %s gives the partner %s", async (language, partner) => {
  // A's s is h in B.
  const words = wordsOf("A sisamusa spear", "B ɬiʃamoɬa mud");
  const alternations = [
    ["h", "ʃ"],
    ["ɬ", "ʃ"],
  ].map((sounds) => ({ sounds, language }));
  expect(partnerOfFirst(await run(words, declare({ alternations })))).toBe(partner);
});

test("sounds and languages that the words lack are ignored", async () => {
  const { sets } = await run(rivals);
  expect((await run(rivals, between(["A", "Z"], ["b", "b"], false))).sets).toEqual(sets);
  expect((await run(rivals, between(["A", "B"], ["b", "ʘ"], true))).sets).toEqual(sets);
});
