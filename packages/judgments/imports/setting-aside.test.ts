import fc from "fast-check";
import { expect, test } from "vitest";
import { decide } from "../decide";
import { Judgments } from "../judgments";
import { entryOf } from "../member";
import { violationNear } from "../violations";
import { bringBack, setAside } from "./setting-aside";

const entry = fc.integer({ min: 1, max: 12 });
const edits = fc.array(
  fc.tuple(fc.constantFrom("accept", "reject", "unsure"), fc.uniqueArray(entry, { minLength: 2, maxLength: 4 })),
);

function judge(judgments: Judgments, name: string, given) {
  for (const [i, [type, members]] of given.entries()) {
    const command = { type, level: "word", members, groups: [members] };
    judgments.apply(decide(judgments, { commandId: `${name}${i}`, command }).diff ?? []);
  }
}

test("words that are set aside are in no set, and come back as they were, or at least breaking no rule", () => {
  const property = fc.property(edits, fc.uniqueArray(entry), edits, (before, leaving, meanwhile) => {
    const judgments = new Judgments();
    judge(judgments, "a", before);
    const rows = structuredClone(judgments.rows);
    const aside = setAside(judgments, new Set(leaving));
    judgments.apply(aside);
    expect([...judgments.rows.memberships.values()].filter(({ member }) => leaving.includes(entryOf(member)))).toEqual(
      [],
    );

    const untouched = new Judgments(judgments.snapshot());
    untouched.apply(bringBack(untouched, aside));
    expect(untouched.rows).toEqual(rows);

    judge(
      judgments,
      "b",
      meanwhile.filter(([, members]) => members.every((member) => !leaving.includes(member))),
    );
    const back = bringBack(judgments, aside);
    judgments.apply(back);
    expect(violationNear(judgments, back)).toBeNull();
    expect(back.filter(({ before }) => before)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
