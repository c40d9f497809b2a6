import { membershipId } from "@etymon/judgments/rows";
import fc from "fast-check";
import { expect, test } from "vitest";
import { marked } from "../cards/marks";
import { anyCommands, reviewed, WORDS } from "../review/testing/layers";
import { acceptance, outcomeOf } from "./acceptance";
import { BLANK, cardWords, setAside, toggleAdded } from "./card-draft";

function accept(draft, earlier = []) {
  const layer = reviewed(earlier);
  const card = cardWords(layer.index, layer.index.find("1"), draft);
  expect(layer.give(acceptance(layer.index, card, draft))).toBeNull();
  expect(layer.index.find("1")).toBeUndefined();
  return layer;
}

test("a card is split three ways, with a word dropped, in one change", () => {
  let draft = toggleAdded(BLANK, [8, 9]);
  for (const picked of [[2, 8], [9]]) draft = setAside({ ...draft, picked });
  const { sets, separated, edits } = accept(marked(draft, [4], "dropped"));
  expect(sets()).toBe("1 3 | 2 8");
  expect([separated(1, 2), separated(8, 9), separated(4, 8), separated(1, 3)]).toEqual([true, true, true, false]);
  expect(edits).toHaveLength(1);
});

test("a word to compare is listed with the set, is not separated from it, and stays in its own", () => {
  const earlier = [{ type: "accept", groups: [[5, 6]] }];
  const { sets, separated, judgments } = accept(marked(toggleAdded(BLANK, [5]), [4, 5], "compare"), earlier);
  expect(sets()).toBe("1 2 3 | 5 6");
  expect(separated(1, 4)).toBe(false);
  expect(judgments.membershipsOfSet(judgments.setOf("word", 1).id)).toHaveLength(5);
});

test.each([
  [[5], "1 2 3 4 5 | 6 7"],
  [[5, 6, 7], "1 2 3 4 5 6 7"],
])("adding %j of the set 5 6 7 gives %s", (added, result) => {
  expect(accept(toggleAdded(BLANK, added), [{ type: "accept", groups: [[5, 6, 7]] }]).sets()).toBe(result);
});

const some = fc.subarray(WORDS, { minLength: 1, maxLength: 2 });
const mark = fc.constantFrom("dropped", "compare", "loan", "certain", "aside");

test("whatever was judged before, accepting a card makes just the sets that it shows", () => {
  const changes = fc.array(fc.tuple(some, mark), { maxLength: 4 });
  const added = fc.subarray(WORDS, { maxLength: 3 });
  fc.assert(
    fc.property(anyCommands, fc.nat(), added, changes, (commands, choice, added, changes) => {
      const { index, judgments, give, separated } = reviewed(commands);
      const groups = Object.values(index.groups()).flat();
      const group = groups[choice % groups.length];
      const own = cardWords(index, group, BLANK).members;
      let draft = { ...BLANK, added: added.filter((word) => !own.includes(word)) };
      for (const [words, mark] of changes) {
        const picked = words.filter((word) => cardWords(index, group, draft).members.includes(word));
        draft = mark === "aside" ? setAside({ ...draft, picked }) : marked(draft, picked, mark);
      }
      const card = cardWords(index, group, draft);
      const { parts, dropped, isPossible } = outcomeOf(card, draft);
      fc.pre(isPossible);

      expect(give(acceptance(index, card, draft))?.reason ?? "nothing-to-do").toBe("nothing-to-do");
      for (const { claimed, compared } of parts) {
        const set = judgments.setOf("word", claimed[0]);
        expect(set ? judgments.membersOf(set.id) : [claimed[0]]).toEqual(claimed.toSorted((a, b) => a - b));
        const others = [...dropped, ...parts.flatMap((part) => (part.claimed === claimed ? [] : part.claimed))];
        for (const other of others) expect(separated(claimed[0], other)).toBe(true);
        for (const word of claimed.length > 1 ? [...claimed, ...compared.filter((w) => draft.marks.has(w))] : []) {
          expect(judgments.rows.memberships.get(membershipId(set.id, word))?.status).toBe(card.markOf(word));
        }
      }
      const proposed = index.proposals.find(({ number }) => number === group.number)?.members;
      if (parts.length === 1 && parts[0].claimed.some((word) => proposed?.includes(word)))
        expect(index.find(String(group.number))).toBeUndefined();
    }),
    { seed: 1, numRuns: 1500 },
  );
});
