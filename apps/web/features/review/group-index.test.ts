import fc from "fast-check";
import { expect, test } from "vitest";
import { GroupIndex } from "./group-index";
import { anyCommands, PROPOSALS, reviewed, WORDS } from "./testing/layers";

test("after each edit and each undo the groups are those that a fresh index lists", () => {
  fc.assert(
    fc.property(anyCommands, (commands) => {
      const { index, judgments, give, undo } = reviewed();
      const check = () => expect(index.groups()).toEqual(new GroupIndex(judgments, "word", PROPOSALS).groups());
      const given = commands.filter((command) => {
        const refusal = give(command);
        check();
        return !refusal;
      });
      for (const _ of given) {
        undo();
        check();
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a word's group is the same before the lists are derived, and asking for it leaves no trace in them", () => {
  fc.assert(
    fc.property(anyCommands, fc.nat(3), (commands, undone) => {
      const { index, judgments, give, undo } = reviewed();
      const listed = new GroupIndex(judgments, "word", PROPOSALS);
      listed.groups();
      const given = commands.filter((command) => {
        const refusal = give(command);
        for (const word of WORDS) expect(index.groupOf(word)).toEqual(listed.groupOf(word));
        return !refusal;
      });
      for (const _ of given.slice(0, undone)) undo();
      expect(index.groups()).toEqual(listed.groups());
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("an edit leaves alone the groups that it does not touch", () => {
  const { index, give } = reviewed();
  const [, second] = index.groups().open;
  give({ type: "accept", groups: [[1, 2, 3, 4]] });
  expect(index.groups().open[0]).toBe(second);
});

test("a proposal is followed into its set or its rejection, and back", () => {
  const { index, give, undo } = reviewed();
  const [first] = index.groups().open;
  give({ type: "drop", kept: [2, 3, 4], dropped: [1] });
  const set = index.follow(first);
  expect(set).toMatchObject({ status: "accepted", members: [2, 3, 4] });
  undo();
  expect(index.follow(set)).toEqual(first);
  give({ type: "reject", members: first.members });
  expect(index.follow(first)).toMatchObject({ status: "rejected", members: first.members });
});

test("a word confirmed alone leaves its proposal, and one word is no proposal", () => {
  const { index } = reviewed([{ type: "accept", groups: [[1], [8]] }]);
  expect(index.groups().open.map(({ members }) => `${members}`)).toEqual(["2,3,4", "5,6,7"]);
  expect(index.groupOf(1)).toBeUndefined();
});

test("a proposal that was cut, or that goes against a decision, is overruled and not rejected", () => {
  const { index } = reviewed([
    { type: "drop", kept: [2, 3, 4], dropped: [1] },
    { type: "reject", members: [5, 6] },
  ]);
  const listed = (status) => index.groups()[status].map(({ members }) => `${members}`);
  expect([listed("overruled"), listed("rejected")]).toEqual([["1,2,3,4", "5,6,7"], ["5,6"]]);
});
