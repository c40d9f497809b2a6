import fc from "fast-check";
import { expect, test } from "vitest";
import { overlap } from "../member";
import { editor, stateOf } from "../testing/editor";
import { heldParts, ProposedParts } from "./proposed-parts";
import { WordParts } from "./word-parts";

const level = "morpheme";
const partsAt = (edges, entry = 1) =>
  edges.length ? [0, ...edges].map((start, i) => `${entry}:1:${start}-${edges[i] ?? 8}`) : [entry];
const cut = (before, after) => ({ type: "cut", entry: 1, shown: partsAt(before), parts: partsAt(after) });

test("judgments follow a boundary that moves, however far, and the longer part when one is added or removed", () => {
  const e = editor();
  e.give({ type: "split", level, kept: ["1:1:0-2", 2], moved: ["1:1:2-8", 3] });
  e.give(cut([2], [7]));
  expect(e.sets()).toBe("1:1:0-7 2 | 1:1:7-8 3");
  expect(e.judgments.separationsWithin(level, ["1:1:0-7", 3])).toHaveLength(1);
  e.give(cut([7], [2, 7]));
  expect(e.sets()).toBe("1:1:2-7 2 | 1:1:7-8 3");
  e.give(cut([2, 7], []));
  expect(e.sets()).toBe("1 2");
});

test("cutting a word leaves what is said of it at other levels", () => {
  const e = editor();
  for (const each of ["word", level]) e.give({ type: "split", level: each, kept: [1, 2], moved: [3] });
  e.give(cut([], [3]));
  expect(e.sets()).toBe("1 2 | 1:1:3-8 2");
  expect(e.separated(1, 3)).toBe(true);
});

test("parts that overlap, or are another word's, are refused", () => {
  for (const parts of [["1:1:0-3", "1:1:2-8"], [1, "1:1:0-3"], [2]])
    expect(editor().give({ type: "cut", entry: 1, shown: [1], parts })).toEqual({ reason: "overlap", entries: [1] });
});

test("proposals follow people's boundaries, and no part gets into two", () => {
  const proposals = [
    ["1:1:0-2", 2],
    ["1:1:2-8", 3],
  ];
  const e = editor();
  const fitted = () => proposals.map((members) => new ProposedParts(proposals).fit(e.judgments, members).join(" "));
  expect(fitted()).toEqual(["1:1:0-2 2", "1:1:2-8 3"]);
  e.give(cut([2], [6]));
  expect(fitted()).toEqual(["1:1:0-6 2", "1:1:6-8 3"]);
  e.give(cut([6], []));
  expect(fitted()).toEqual(["2", "1 3"]);
  expect(e.sets()).toBe("");
});

test("a proposed part stays on its side of a boundary, also if its neighbour is in no set", () => {
  const e = editor();
  e.give(cut([4], [1]));
  for (const [member, fitted] of [
    ["1:1:0-4", "1:1:0-1"],
    ["1:1:4-8", "1:1:1-8"],
  ])
    expect(new ProposedParts([[member]]).fit(e.judgments, [member])).toEqual([fitted]);
});

test("the hyphen between two proposed parts is not taken for a neighbour", () => {
  const e = editor();
  e.give(cut([], [3, 7]));
  expect(new ProposedParts([["1:1:0-4", "1:1:5-8"]]).fit(e.judgments, ["1:1:5-8"])).toEqual(["1:1:3-7"]);
});

test("after any cuts and decisions a word has the parts of its last cut, each can be accepted, and all is undone", () => {
  const step = fc.record({
    edges: fc.subarray([1, 2, 4, 5, 7]),
    part: fc.nat(),
    other: fc.integer({ min: 2, max: 4 }),
    act: fc.nat(3),
  });
  const property = fc.property(fc.array(step, { maxLength: 6 }), (steps) => {
    const e = editor();
    let shown = [3];
    for (const { edges, part, other, act } of steps) {
      expect([undefined, "nothing-to-do"]).toContain(e.give(cut(shown, edges))?.reason);
      shown = edges;
      const parts = partsAt(edges);
      expect(heldParts(e.judgments, 1)).toEqual(parts);
      const member = parts[part % parts.length];
      const command = [
        { type: "accept", groups: [[member, other]], lift: true },
        { type: "accept", groups: [[member]] },
        { type: "reject", members: [member, other] },
        { type: "unsure", members: [member, other] },
      ][act];
      expect(e.give({ ...command, level })?.reason).not.toBe("overlap");
    }
    for (let left = e.edits.length; left > 0; left--) expect(e.undo()).toBeNull();
    expect(stateOf(e.judgments).flat()).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

const word = (form, tokens, own = null) => new WordParts(1, tokens.split(" "), { form, segments: own, revision: 1 });

test("a part keeps its name and its sounds when the profile changes, or the form is corrected", () => {
  const member = word("lhkachu", "l h k a c h u").memberOf([4, 7]);
  expect(word("lhkachu", "ɬ k a tʃ u").memberOf([3, 5])).toBe(member);
  expect(word("lhkachu", "ɬ k a + tʃ u").sliceOf(member)).toEqual([4, 6]);
});

test("what no given part covers is cut at its boundaries, and the parts never overlap", () => {
  const tokens = "y ɛ ⁵¹ + l j a ŋ ⁰ + p a";
  const moon = word("月亮", tokens, tokens.split(" "));
  const slices = (given) => moon.divide(given.map((slice) => moon.memberOf(slice))).map(({ slice }) => slice.join("-"));
  expect(slices([])).toEqual(["0-3", "4-9", "10-12"]);
  expect(
    slices([
      [2, 6],
      [5, 9],
    ]),
  ).toEqual(["0-2", "2-6", "6-9", "10-12"]);
  expect(moon.divide([1])).toEqual([{ member: 1, slice: [0, 12] }]);
  expect(moon.divide(["1:2:0-3"]).some(({ member }) => overlap(member, "1:1:0-1"))).toBe(true);
});
