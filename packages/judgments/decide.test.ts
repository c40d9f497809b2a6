import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { constraintsAt } from "./constraints";
import { undoStacks } from "./history";
import { Judgments } from "./judgments";
import { standingOf } from "./standing";
import { editor, stateOf } from "./testing/editor";

const accept = (...groups) => ({ type: "accept", groups });
const reject = (...members) => ({ type: "reject", members });

describe("accept", () => {
  test("extends the set that the group overlaps", () => {
    const e = editor();
    e.give(accept([1, 2]));
    e.give(accept([2, 3]));
    expect(e.sets()).toBe("1 2 3");
    expect(e.judgments.rows.sets.size).toBe(1);
    expect(standingOf(e.judgments, "word", [1, 3])).toBe("accepted");
  });

  test("confirms one word alone without making a set", () => {
    const e = editor();
    e.give(accept([1]));
    expect(e.sets()).toBe("");
    expect(e.judgments.verdictsOn("word", [1])[0].outcome).toBe("accepted");
  });

  test("lets the two halves of a compound join two sets, but not the same stretch twice", () => {
    const e = editor();
    expect(e.give({ ...accept(["1:1:0-4", 2], ["1:1:4-9", 3]), level: "morpheme" })).toBeNull();
    expect(e.sets()).toBe("1:1:0-4 2 | 1:1:4-9 3");
    expect(e.give({ ...accept(["1:1:3-5", 4]), level: "morpheme" })).toEqual({ reason: "overlap", entries: [1] });
    expect(e.give(accept([1, 4]))).toBeNull();
  });
});

describe("reject", () => {
  test("separates two words, but only suppresses a group of five", () => {
    const e = editor();
    e.give(reject(1, 2));
    e.give(reject(3, 4, 5, 6, 7));
    expect([e.separated(1, 2), e.separated(3, 4)]).toEqual([true, false]);
    const standings = [
      [3, 4, 5, 6, 7],
      [3, 4, 5],
      [1, 2, 8],
    ].map((group) => standingOf(e.judgments, "word", group));
    expect(standings).toEqual(["rejected", "open", "overruled"]);
  });

  test("keeps a set whose proposed addition is rejected, and empties one that is itself rejected", () => {
    const e = editor();
    e.give(accept([1, 2, 3]));
    e.give(reject(1, 2, 3, 4));
    expect([e.sets(), e.separated(2, 4)]).toEqual(["1 2 3", true]);
    e.give(reject(1, 2, 3));
    expect([e.sets(), e.separated(1, 2)]).toEqual(["", false]);
  });
});

describe("split and merge", () => {
  test("a split makes two sets and separates them; the address stays with the side that is still a set", () => {
    const e = editor();
    e.give(accept([1, 2, 3, 4, 5]));
    const { id } = e.judgments.setOf("word", 1);
    e.give({ type: "split", kept: [1], moved: [2, 3, 4, 5] });
    e.give({ type: "split", kept: [2, 3], moved: [4, 5] });
    expect([e.sets(), e.separated(1, 2), e.separated(3, 4)]).toEqual(["2 3 | 4 5", true, true]);
    expect(e.judgments.setOf("word", 2).id).toBe(id);
  });

  test("a merge across a separation is refused, and when lifted keeps what was said of other words", () => {
    const e = editor();
    e.give({ type: "split", kept: [1, 2], moved: [3] });
    e.give({ type: "split", kept: [1], moved: [2] });
    const merge = { type: "merge", groups: [[1], [3]] };
    expect(e.give(merge)).toEqual({ reason: "separated", entries: [1, 3] });
    e.give({ ...merge, lift: true });
    expect([e.sets(), e.separated(1, 3), e.separated(2, 3)]).toEqual(["1 3", false, true]);
  });

  test("a merge keeps both sets' notes, and the old address leads to the new set", () => {
    const e = editor();
    e.give(accept([1, 2], [3, 4]));
    const [a, b] = [1, 3].map((entry) => e.judgments.setOf("word", entry));
    e.judgments.write("sets", a.id, { ...a, notes: "ash" });
    e.judgments.write("sets", b.id, { ...b, notes: "dust" });
    e.give({
      type: "merge",
      groups: [
        [1, 2],
        [3, 4],
      ],
    });
    expect(e.judgments.setOf("word", 4)).toMatchObject({ id: a.id, notes: "ash\n\ndust" });
    expect(e.judgments.rows.sets.get(b.id).mergedInto).toBe(a.id);
  });
});

describe("undo", () => {
  test("is refused when a colleague has built on the change", () => {
    const judgments = new Judgments();
    const [mine, theirs] = [editor(judgments, 1), editor(judgments, 2)];
    mine.give(accept([1, 2]));
    theirs.give(accept([2, 3]));
    expect(mine.undo()).toEqual({ reason: "changed", entries: [1, 2] });
    theirs.undo();
    expect(mine.undo()).toBeNull();
  });

  test("of a bulk edit reverts what is untouched", () => {
    const judgments = new Judgments();
    const [mine, theirs] = [editor(judgments, 1), editor(judgments, 2)];
    mine.give(accept([1, 2], [3, 4], [5, 6]));
    theirs.give(accept([4, 7]));
    mine.undo();
    expect(mine.sets()).toBe("3 4 7");
  });
});

test("word-level sets bind a root-level run, and root-level separations a word-level one", () => {
  const e = editor();
  e.give(accept([1, 2]));
  e.give({ ...accept([2, 3]), level: "root" });
  e.give(reject(4, 5));
  e.give({ ...reject(6, 7), level: "root" });
  expect(constraintsAt(e.judgments, "root")).toEqual({ together: [[1, 2, 3]], apart: [[[6], [7]]] });
  expect(constraintsAt(e.judgments, "word")).toEqual({
    together: [[1, 2]],
    apart: [
      [[4], [5]],
      [[6], [7]],
    ],
  });
});

describe("any sequence of edits", () => {
  const group = (minLength) => fc.uniqueArray(fc.integer({ min: 1, max: 9 }), { minLength, maxLength: 4 });
  const of = (type, fields) =>
    fc.record({ type: fc.constant(type), level: fc.constantFrom("word", "root"), ...fields });
  const command = fc.oneof(
    of("accept", { groups: fc.array(group(1), { minLength: 1, maxLength: 3 }), lift: fc.boolean() }),
    of("reject", { members: group(2) }),
    of("split", { kept: group(1), moved: group(1) }),
    of("merge", { groups: fc.tuple(group(1), group(1)), lift: fc.boolean() }),
  );
  const options = { seed: 1, numRuns: 120 };

  test("undone restores the first state, and redone the last", () => {
    const property = fc.property(fc.array(command, { maxLength: 12 }), (commands) => {
      const e = editor();
      for (const each of commands) e.give(each);
      const [last, count] = [stateOf(e.judgments), e.edits.length];
      for (let i = 0; i < count; i++) expect(e.undo()).toBeNull();
      expect(stateOf(e.judgments).flat()).toEqual([]);
      for (let i = 0; i < count; i++) expect(e.redo()).toBeNull();
      expect(stateOf(e.judgments)).toEqual(last);
    });
    fc.assert(property, options);
  });

  test("by two people, with undos, leaves each word in one set and no separated pair together", () => {
    const step = fc.tuple(fc.nat(1), fc.oneof(command, fc.constantFrom("undo", "redo")));
    const property = fc.property(fc.array(step, { maxLength: 20, size: "max" }), (steps) => {
      const judgments = new Judgments();
      const people = [editor(judgments, 0), editor(judgments, 1)];
      for (const [who, action] of steps) {
        if (typeof action !== "string") people[who].give(action);
        else if (undoStacks(people[who].edits)[action].length) people[who][action]();
      }
      const { sets, memberships, separations } = judgments.snapshot();
      const homes = new Map();
      for (const { setId, member, status } of memberships) {
        const set = sets.find(({ id }) => id === setId);
        expect(set.mergedInto).toBeNull();
        if (status === "compare") continue;
        expect(homes.has(`${set.level} ${member}`)).toBe(false);
        homes.set(`${set.level} ${member}`, setId);
      }
      for (const { level, sides } of separations) {
        const [left, right] = sides.map((side) => side.flatMap((member) => homes.get(`${level} ${member}`) ?? []));
        expect(left.filter((setId) => right.includes(setId))).toEqual([]);
      }
    });
    fc.assert(property, options);
  });
});
