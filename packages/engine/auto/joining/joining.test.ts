import fc from "fast-check";
import { expect, test } from "vitest";
import { mean } from "../../basics/arithmetic";
import { seededDraw } from "../../basics/random";
import { packRows, row } from "../../basics/rows";
import { encodeForms } from "../../correspondences/forms";
import model from "../../models/auto.json";
import { executeInline } from "../../pipeline/task";
import { offline } from "../../thesis/testing/words";
import { detectAuto } from "../detect-auto";
import { judge, makeFamily } from "../testing/family";
import { findRuns } from "./runs";
import { SharedRuns } from "./shared-runs";

test("two words share a run if they are of one language and have two sounds in a row in common", () => {
  const word = fc.stringMatching(/^[ptai]{1,8}$/);
  const property = fc.property(fc.array(word, { minLength: 1, maxLength: 12 }), (forms) => {
    const words = [...forms, ...forms];
    const spelt = forms.map((form) => [...form]);
    const shared = new SharedRuns(findRuns(encodeForms([spelt, spelt]), packRows(words.map((_, w) => [w]))));
    words.forEach((form, a) => {
      const best = shared.focus(a);
      const sharing = [...words.keys()].filter(
        (b) =>
          b < a &&
          a < forms.length === b < forms.length &&
          [...form].some((_, at) => at > 0 && words[b].includes(form.slice(at - 1, at + 1))),
      );
      expect([...words.keys()].filter((b) => shared.cosine[b] > 0)).toEqual(sharing);
      const cosines = (pieces) => pieces.map((b) => shared.cosine[b]);
      expect(cosines(best)).toEqual(
        cosines(sharing)
          .sort((x, y) => y - x)
          .slice(0, 6),
      );
    });
  });
  fc.assert(property, { seed: 1 });
});

test("a piece holds each run once, with the share of its words that have it", () => {
  const runs = findRuns(encodeForms([[[..."tata"], [..."ita"]]]), packRows([[0, 1]]));
  const shares = Array.from(row(runs.ofPiece, 0), (_, at) => runs.share[at]);
  // ta; tat, tata, at, ata; it, ita.
  expect(shares).toEqual([1, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5]);
});

// Each root has a base and five compounds in each language. No compound is in two, and most have opaque meanings.
const draw = seededDraw(1);
const bases = makeFamily({ meanings: 30, inherited: 1 });
const parts = makeFamily({ meanings: 450, inherited: 0, seed: 2 }).words;
const compounds = bases.words.flatMap((base, w) =>
  Array.from({ length: 5 }, (_, k) => {
    const { segments, gloss } = parts[15 * w + 3 * k + (w % 3)];
    return {
      ...base,
      segments: [...segments.slice(0, 2 * draw(2)), ...base.segments.slice(0, 5), ...segments.slice(2)],
      gloss: draw(5) ? gloss : `${gloss} ${base.gloss}`,
    };
  }),
);
const family = {
  words: [...bases.words, ...compounds],
  cognateSets: [...bases.cognateSets, ...bases.cognateSets.flatMap((set) => new Array(5).fill(set))],
};
const run = (otherModel = undefined, decisions = undefined) =>
  detectAuto(
    { words: family.words, settings: { method: "auto", level: "root", seed: 1 }, decisions },
    offline,
    executeInline,
    otherModel,
  );
const unjoined = structuredClone(model);
unjoined.levels.root.withoutVectors.joining = undefined;

test("joining finds more of a root's derivatives, and proposes no set within one language", async () => {
  const { sets } = await run();
  const [before, after] = [judge((await run(unjoined)).sets, family), judge(sets, family)];
  expect(after.recall).toBeGreaterThan(before.recall + 0.04);
  expect(after.precision).toBeGreaterThan(before.precision - 0.02);
  for (const { members } of sets)
    expect(new Set(members.map((word) => family.words[word].language)).size).toBeGreaterThan(1);
});

test("joining keeps apart two words of one language that people have separated", async () => {
  const pairs = (await run()).sets.flatMap(({ members: [first, ...rest] }) => {
    const relative = rest.findLast((word) => family.words[word].language === family.words[first].language);
    return relative === undefined ? [] : [[first, relative]];
  });
  expect(pairs.length).toBeGreaterThan(10);
  const { sets } = await run(undefined, { together: [], apart: pairs.map(([a, b]) => [[a], [b]]) });
  expect(pairs.filter((pair) => sets.some(({ members }) => pair.every((word) => members.includes(word))))).toEqual([]);
});

test("an accepted set does not make the words that are joined to it look sure", async () => {
  const together = (await run(unjoined)).sets.map(({ members }) => members);
  const accepted = new Set(together.flat());
  const { sets } = await run(undefined, { together, apart: [] });
  const extended = sets.filter(({ members }) => new Set(members.map((word) => accepted.has(word))).size > 1);
  expect(extended.length).toBeGreaterThan(5);
  for (const { members, confidence, evidence } of extended)
    expect(confidence).toBeCloseTo(mean(evidence.support.filter((_, k) => !accepted.has(members[k]))));
});
