import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { alignGroup, alignSets } from "../explanation/aligned-sets";
import { Concordance } from "../explanation/concordance";
import { inChartOrder } from "./chart-order";
import { findPatterns } from "./find-patterns";
import { pairSounds } from "./pair-table";
import { positionsOf } from "./positions";
import { reconstruct, spellProtoform } from "./protoform";
import { sitesOf, tally } from "./sites";
import { SoundLaws } from "./sound-laws";

/** One letter for each language, "*" where it has no word. */
const reflexes = (column: string) =>
  [...column].flatMap((sound, language) => (sound === "*" ? [] : { language, sound }));
const spell = (some, width) =>
  Array.from({ length: width }, (_, i) => some.find(({ language }) => language === i)?.sound ?? "*").join("");

function sites(sets: string[][]) {
  const concordance = new Concordance(alignSets([]));
  for (const columns of sets) concordance.add([], columns.map(reflexes));
  return { concordance, all: sitesOf(concordance, (set) => set % 2 === 0) };
}

/** Each column is a set of its own, so many times. */
function patterns(counts: Record<string, number>, judged: string[] = []) {
  const columns = Object.entries(counts).flatMap(([column, count]) => Array(count).fill([column]));
  const { concordance, all } = sites(columns);
  const anchors = judged.map((column) => reflexes(column).map((reflex) => concordance.numbered(reflex)));
  return findPatterns(all, anchors).map(({ reflexes, sites, exceptions, judgedAs }) => {
    const width = columns[0][0].length;
    return `${spell(reflexes, width)} ${sites.length}-${exceptions.size}${judgedAs ? ` as ${spell(judgedAs, width)}` : ""}`;
  });
}

describe("patterns", () => {
  test("join sets that lack different languages", () => {
    expect(patterns({ "kkh*": 3, "*khq": 2, "k**q": 1, "pp**": 2 })).toEqual(["kkhq 6-0", "pp** 2-0"]);
  });

  test("take in a stray reflex as an exception, and keep a recurrent one apart", () => {
    expect(patterns({ nnnn: 20, tnnn: 4, nnnm: 1, "tn**": 2, "*nn*": 3 })).toEqual(["nnnn 24-1", "tnnn 6-0"]);
  });

  test("need more sets to part where many languages agree", () => {
    const [main, variant] = ["k".repeat(30), `${"k".repeat(29)}h`];
    expect(patterns({ [main]: 40, [variant]: 5 })).toEqual([`${main} 45-5`]);
    expect(patterns({ [main]: 40, [variant]: 30 })).toHaveLength(2);
  });

  test("are not joined by gaps alone", () => {
    expect(patterns({ "a---": 2, "w---": 1 })).toEqual(["a--- 2-0", "w--- 1-0"]);
  });

  test("that people judged are found again with more languages, with one set, and with none", () => {
    expect(patterns({ kkhq: 5, kkhp: 1 }, ["kkh*", "kkhp", "mmm*"])).toEqual([
      "kkhq 5-0 as kkh*",
      "kkhp 1-0 as kkhp",
      "mmm* 0-0 as mmm*",
    ]);
  });

  test("hold every site once, and call it an exception exactly if it deviates", () => {
    const column = fc
      .array(fc.constantFrom(..."kkkh-*"), { minLength: 5, maxLength: 5 })
      .map((sounds) => sounds.join(""));
    const property = fc.property(
      fc.array(fc.array(column, { maxLength: 4 }), { maxLength: 40, size: "max" }),
      (sets) => {
        const { all } = sites(sets);
        const found = findPatterns(all);
        expect(new Set(found.flatMap((pattern) => pattern.sites))).toEqual(new Set(all));
        expect(found.flatMap((pattern) => pattern.sites)).toHaveLength(all.length);
        for (const pattern of found)
          for (const site of pattern.sites) {
            const deviates = site.reflexes.some(
              ({ language, sound }) => spell(pattern.reflexes, 5)[language] !== sound,
            );
            expect(pattern.exceptions.has(site)).toBe(deviates);
          }
      },
    );
    fc.assert(property, { seed: 1 });
  });
});

test("a pair of sounds counts a set once, and once in each position", () => {
  const { all } = sites([
    ["kh*", "aa*", "kh*"],
    ["aaa", "khk", "--s"],
    ["k*k", "a*a"],
  ]);
  const pairs = pairSounds(all, [0, 1]).map(({ sounds, sites }) => [sounds.join(""), tally(sites)]);
  expect(Object.fromEntries(pairs)).toEqual({
    kh: { sets: 2, accepted: 1, initial: 1, medial: 0, final: 2 },
    aa: { sets: 2, accepted: 1, initial: 1, medial: 1, final: 0 },
  });
});

test("after sets are added, set aside or accepted, the sites are those of a fresh concordance", () => {
  const [first, second, third] = [["kh*", "aa*"], ["khk"], ["aa*", "kh*"]];
  const { concordance } = sites([first, second]);
  concordance.add([], third.map(reflexes));
  const fresh = new Concordance(alignSets([]));
  for (const columns of [first, second, third]) fresh.add([], columns.map(reflexes));
  const [kept, anew] = [concordance, fresh].map((one) => one.without([1], () => sitesOf(one, (set) => set === 2)));
  expect(kept).toEqual(anew);
  expect(findPatterns(kept).map(({ sites }) => tally(sites))).toMatchObject(Array(2).fill({ sets: 2, accepted: 1 }));
});

test("one language's prefix leaves the others' first sound initial, and a tone leaves their last final", () => {
  expect(positionsOf(["n--", "kkk", "aaa", "ttt", "⁵⁵⁵"].map(reflexes)).slice(0, 4)).toEqual([
    "initial",
    "initial",
    "medial",
    "final",
  ]);
});

test("sounds are in the order of a chart", () => {
  expect([..."u-ʃamkesiʔpo"].sort(inChartOrder).join("")).toBe("pkʔsʃmieaou-");
});

describe("a protoform", () => {
  const named = (column, protoSound, more = {}) => ({
    reflexes: reflexes(column),
    position: null,
    verdict: null,
    protoSound,
    ...more,
  });
  function protoform(words: string, correspondences = [], family = ["nnn", "tnn"]) {
    const rows = words
      .split(" ")
      .flatMap((word, id) =>
        word === "*" ? [] : word.split("/").map((form) => ({ id, language: id, segments: [...form] })),
      );
    const laws = new SoundLaws({ correspondences, alternations: [] });
    const patterns = family.map((column) => ({ reflexes: reflexes(column) }));
    return spellProtoform(reconstruct(alignGroup(rows), { laws, commonest: [..."anitk"], patterns }));
  }

  test.for([
    ["ataki anak anak", [], "*anak"],
    ["atak anak *", [], "*anak"],
    ["aka ak *", [], "*aka"],
    ["litanakin/tanak litanakin/tanak litanakin", [], "*tanak"],
    ["tanak/tana tanak tanak", [], "*tanak"],
    ["atak anak anak", [named("tnn", "θ")], "*aθak"],
    ["atak anak *", [named("tnn", "θ")], "*aθak"],
    ["* anak anak", [named("tnn", "θ")], "*anak"],
    ["* anak anak", [named("tnn", "θ"), named("nnn", "n")], "*a(n,θ)ak"],
    ["atak anak anak", [named("tnn", "θ", { verdict: "rejected" })], "*anak"],
    ["kak kak kak", [named("kkk", "q"), named("kkk", "g", { position: "final" })], "*qag"],
    ["ika ika ika", [named("iii", "-")], "*ka"],
  ])("of %s, case %#", ([words, correspondences, expected]) => {
    expect(protoform(words, correspondences)).toBe(expected);
  });
});
