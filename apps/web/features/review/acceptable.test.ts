import fc from "fast-check";
import { expect, test } from "vitest";
import { acceptable } from "./acceptable";
import { anyCommands, reviewed } from "./testing/layers";

test("of two proposals that would bring separated words into one set, the later is left out", () => {
  const { judgments, index } = reviewed([
    { type: "accept", groups: [[1, 5]] },
    { type: "reject", members: [2, 6] },
  ]);
  const groups = index.groups().open.map((group) => group.members);
  expect(groups).toHaveLength(3);
  expect(acceptable(judgments, "word", groups)).toEqual([groups[0], groups[2]]);
});

test("what is taken can be accepted at once, and nothing that is left out can be accepted after it", () => {
  fc.assert(
    fc.property(anyCommands, (commands) => {
      const { judgments, index, give } = reviewed(commands);
      const groups = index.groups().open.map((group) => group.members);
      const taken = acceptable(judgments, "word", groups);
      if (taken.length) expect(give({ type: "accept", groups: taken })).toBeNull();
      for (const group of groups.filter((other) => !taken.includes(other))) {
        expect(give({ type: "accept", groups: [group] })?.reason).toBe("separated");
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
