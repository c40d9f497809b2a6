import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Judgments } from "./judgments";
import { undoStacks } from "./log/history";
import { MEMBERSHIP_STATUSES } from "./rows";
import { editor, stateOf } from "./testing/editor";

describe("any sequence of edits", () => {
  const group = (minLength) => fc.uniqueArray(fc.integer({ min: 1, max: 9 }), { minLength, maxLength: 4 });
  const of = (type, fields) =>
    fc.record({ type: fc.constant(type), level: fc.constantFrom("word", "root"), ...fields });
  const set = fc.record({ level: fc.constantFrom("word", "root"), member: fc.integer({ min: 1, max: 9 }) });
  const step = fc.oneof(
    of("accept", { groups: fc.array(group(1), { minLength: 1, maxLength: 3 }), lift: fc.boolean() }),
    of("reject", { members: group(2) }),
    of("split", { kept: group(1), moved: group(1) }),
    of("drop", { kept: group(1), dropped: group(1) }),
    of("unsure", { members: group(1) }),
    of("refer", {
      members: group(1),
      question: fc.constantFrom("", "a loan?"),
      author: fc.constant({ id: "u", name: "U" }),
    }),
    of("settle", { members: group(1) }),
    of("place", { set, members: group(1), status: fc.constantFrom(null, ...MEMBERSHIP_STATUSES), lift: fc.boolean() }),
    of("annotate", { set, notes: fc.constantFrom("", "ash", "dust") }),
    of("correspond", {
      reflexes: fc.shuffledSubarray(
        [1, 2, 3].map((language) => ({ language, sound: "k" })),
        { minLength: 2 },
      ),
      position: fc.constantFrom(null, "final"),
      verdict: fc.constantFrom(undefined, null, "confirmed", "rejected"),
      protoSound: fc.constantFrom(undefined, "", "q"),
    }),
    of("alternate", {
      sounds: fc.constantFrom(["s", "ʃ"], ["ʃ", "s"]),
      language: fc.constantFrom(null, 1),
      holds: fc.boolean(),
    }),
    of("correct", { entry: fc.constantFrom(1, 2), form: fc.constantFrom(null, "pa", "ta") }),
    of("partition", { groups: fc.array(group(1), { minLength: 1, maxLength: 3 }) }),
    of("merge", { groups: fc.tuple(group(1), group(1)), lift: fc.boolean() }),
  );
  const command = fc.oneof(step, of("batch", { steps: fc.array(step, { minLength: 1, maxLength: 3 }) }));
  const options = { seed: 1, numRuns: 120 };

  test("undone restores the first state, and redone the last", () => {
    const property = fc.property(fc.array(command, { maxLength: 16, size: "max" }), (commands) => {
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
    const turn = fc.tuple(fc.nat(1), fc.oneof(command, fc.constantFrom("undo", "redo")));
    const property = fc.property(fc.array(turn, { maxLength: 20, size: "max" }), (steps) => {
      const judgments = new Judgments();
      const people = [editor(judgments, 0), editor(judgments, 1)];
      for (const [who, action] of steps) {
        if (typeof action !== "string") people[who].give(action);
        else if (undoStacks(people[who].edits)[action].length) people[who][action]();
      }
      const { sets, memberships, separations } = judgments.snapshot();
      for (const row of judgments.sounds().correspondences) expect(judgments.judgmentsOf(row)).toEqual([row]);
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
