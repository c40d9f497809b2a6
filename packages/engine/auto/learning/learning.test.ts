import fc from "fast-check";
import { expect, test } from "vitest";
import { groupByKey } from "../../basics/group-by-key";
import { executeInline } from "../../pipeline/task";
import { findTask } from "../../pipeline/tasks";
import { lookAlikes, offline } from "../../thesis/testing/words";
import { detectAuto, refreshAuto } from "../detect-auto";
import { judge, makeFamily } from "../testing/family";

const settings = { method: "auto", level: "word", seed: 1 };
const run = (words, decisions) => detectAuto({ words, settings, decisions }, offline, executeInline);
const refresh = ({ groundwork }, decisions, execute = executeInline) =>
  refreshAuto(groundwork, { settings, decisions }, execute);
const decide = (groups) => ({
  together: groups.filter((group) => group.length > 1),
  alone: groups.filter((group) => group.length === 1).flat(),
  apart: [],
});

// In every other meaning, B's word has a suffix. One expert keeps such words in the set, and another sets them apart.
const plain = makeFamily({ meanings: 400 });
const hasSuffix = (w) => w % 6 === 1;
const words = plain.words.map((word, w) => (hasSuffix(w) ? { ...word, segments: [...word.segments, ..."ka"] } : word));
const strict = plain.cognateSets.map((set, w) => (hasSuffix(w) ? `alone ${w}` : set));
const JUDGED = words.length / 4;
const quarterOf = (cognateSets) => groupByKey(cognateSets.slice(0, JUDGED));
const first = await run(words);

/** Of the unjudged words with a suffix that share their root with another, the share that is in some set. */
function suffixedInSets({ sets }) {
  const placed = new Set(sets.flatMap(({ members }) => members));
  const inherited = groupByKey(plain.cognateSets).flatMap((set) => (set.length > 1 ? set : []));
  const suffixed = inherited.filter((w) => w >= JUDGED && hasSuffix(w));
  return suffixed.filter((w) => placed.has(w)).length / suffixed.length;
}

test.each([
  ["a run", (decisions) => run(words, decisions)],
  ["a refresh", (decisions) => refresh(first, decisions)],
])("%s applies an expert's standard to the words not yet judged", async (_, propose) => {
  expect(suffixedInSets(await propose(decide(quarterOf(plain.cognateSets))))).toBeGreaterThan(0.9);
  expect(suffixedInSets(await propose(decide(quarterOf(strict))))).toBeLessThan(0.3);
});

test("a few wrong decisions do not undo the lesson", async () => {
  const groups = quarterOf(strict.map((set, w) => (w % 60 === 1 ? plain.cognateSets[w] : set)));
  expect(suffixedInSets(await refresh(first, decide(groups)))).toBeLessThan(0.5);
});

test.each([5, 100])("accepting %i proposals as they stand changes next to nothing", async (count) => {
  const together = first.sets.slice(0, count).map(({ members }) => members);
  const [before, after] = [first, await refresh(first, decide(together))].map(({ sets }) => judge(sets, plain));
  expect(after.precision).toBeCloseTo(before.precision, 1.7);
  expect(after.recall).toBeCloseTo(before.recall, 1.7);
});

test("growing gives the accepted sets alone, as sure as the words that they gain", async () => {
  const whole = first.sets.find(({ members }) => members.length === 3).members;
  const grow = (decisions) =>
    refreshAuto(first.groundwork, { settings: { ...settings, grow: true }, decisions }, executeInline);
  const { sets } = await grow(decide([whole.slice(0, 2)]));
  expect(sets).toMatchObject([{ members: whole, confidence: sets[0].evidence.support[2] }]);
  expect((await grow(decide([whole.slice(0, 2), whole.slice(2)]))).sets).toMatchObject([
    { members: whole.slice(0, 2) },
  ]);
  await expect(grow(decide([]))).rejects.toThrow(/no accepted sets/);
});

test("a refresh without decisions repeats the run, and forgets those that were undone", async () => {
  expect((await refresh(first)).sets).toEqual(first.sets);
  const taught = await run(words, decide(quarterOf(strict)));
  expect(suffixedInSets(await refresh(taught, decide([])))).toBeGreaterThan(0.8);
});

test("the record says what was learnt from", async () => {
  const { record } = await refresh(first, { together: [[0, 1]], apart: [[[3], [4]]], alone: [6, 7] });
  expect(record.notes[0].en).toMatch(/^It learnt from 1 accepted set, 1 separation and 2 words confirmed alone/);
  expect(first.record.notes.map(({ en }) => en).join()).not.toMatch(/learnt/);
});

test("a refresh gives the same sets from a stored copy, with each unit run apart", async () => {
  const scattered = async (task, shared, units) =>
    units.map((unit) => structuredClone(findTask(task.name).open(structuredClone(shared))(unit)));
  const decisions = decide(quarterOf(strict));
  expect(await refresh(structuredClone(first), decisions, scattered)).toEqual(await refresh(first, decisions));
});

test("any decisions are kept, and leave every confidence a chance", async () => {
  const property = fc.asyncProperty(lookAlikes, fc.array(fc.nat(9), { minLength: 60 }), async (words, dice) => {
    const sorted = (face) => [...words.keys()].filter((w) => dice[w] === face && words[w].segments.length > 0);
    const together = [0, 1].map(sorted).filter((set) => set.length > 1);
    const [alone, left, right] = [2, 3, 4].map(sorted);
    const { sets } = await run(words, { together, alone, apart: [[left, right]] });
    for (const set of together) expect(sets.some(({ members }) => set.every((w) => members.includes(w)))).toBe(true);
    for (const { members, confidence } of sets) {
      const holds = (group) => group.some((w) => members.includes(w));
      expect([holds(alone), holds(left) && holds(right), together.filter(holds).length > 1]).not.toContain(true);
      expect(confidence >= 0 && confidence <= 1).toBe(true);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
