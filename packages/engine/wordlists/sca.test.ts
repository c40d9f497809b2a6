import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { prosody } from "./prosody";
import { distance, scaAligner, selfScores } from "./sca";
import { prepareWordlist } from "./wordlist";

function compare(a: string, b: string, gapPenalty = -2) {
  const words = [a, b].map((form, k) => ({ language: `${k}`, form, segments: form.split(" "), gloss: "word" }));
  const { alphabet, pieces } = prepareWordlist({ words, settings: { method: "sca", level: "word", seed: 1 } });
  const aligner = scaAligner(alphabet, pieces, "overlap", gapPenalty);
  const selves = selfScores(pieces, aligner.scorer);
  const classes = Array.from(pieces.values, (letter) => alphabet[letter].soundClass).join(" ");
  return { classes, distance: distance(aligner.score(0, 1), selves[0] + selves[1]) };
}

it.each([
  ["h a n d", "AXLN"],
  ["t o x t a", "AXMBZ"],
  ["m j a n ⁵⁵ t u ²¹", "ACXLTBYT"],
  ["t a + t a", "AX_AX"],
])("the prosody of %s is %s", (form, positions) => {
  expect(prosody(form.split(" ")).join("")).toBe(positions);
});

it("sees no distance within sound classes, and more the more classes differ", () => {
  const [same, near, far] = ["b a d", "f a t", "m i l"].map((other) => compare("p a t", other).distance);
  expect(same).toBeCloseTo(0);
  expect(near).toBeCloseTo(4 / 25);
  expect(far).toBeGreaterThan(0.8);
});

it.skipIf(!process.env.ETYMON_DATA)("gives LingPy's prosody, and its distance wherever the classes agree", () => {
  const [header, ...lines] = readFileSync(`${process.env.ETYMON_DATA}/reference/sca-pairs.tsv`, "utf8")
    .trim()
    .split("\n");
  const names = header.split("\t");
  const pairs = lines.map((line) => Object.fromEntries(line.split("\t").map((cell, k) => [names[k], cell])));
  const same = pairs.filter((p) => compare(p.tokens_a, p.tokens_b).classes === `${p.classes_a} ${p.classes_b}`);
  const wrong = same.filter(
    (p) =>
      prosody(p.tokens_a.split(" ")).join(" ") !== p.prosody_a ||
      Math.abs(compare(p.tokens_a, p.tokens_b).distance - p.sca_distance) > 1e-4 ||
      Math.abs(compare(p.tokens_a, p.tokens_b, -1).distance - p.distance_overlap_gop1) > 1e-4,
  );
  expect(wrong).toEqual([]);
  expect(same.length / pairs.length).toBeGreaterThan(0.8);
});
