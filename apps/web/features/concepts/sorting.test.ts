import { editor } from "@etymon/judgments/testing/editor";
import fc from "fast-check";
import { expect, test } from "vitest";
import { marked } from "../cards/marks";
import { GroupIndex } from "../review/group-index";
import { ALONE, acceptance, isSettled, layOut, moved, movedToNewColumn, statusOf, UNSORTED } from "./sorting";

const CONCEPT = [1, 2, 3, 4, 5, 6, 7];

function open(...proposed) {
  const e = editor();
  const proposals = proposed.map((members, i) => ({ number: i + 1, members, confidence: 0.9 }));
  return { e, index: new GroupIndex(e.judgments, "word", proposals) };
}
const spell = ({ columns, lone }) =>
  [...columns.map(({ members }) => members), lone].map((w) => w.join(" ")).join(" | ");

test("columns come largest first, and hold the words that their sets have in other concepts", () => {
  const { e, index } = open([1, 2], [3, 4, 9]);
  e.give({ type: "accept", groups: [[2, 5]] });
  e.give({ type: "accept", groups: [[5, 8, 10]] });
  expect(spell(layOut(index, CONCEPT, UNSORTED))).toBe("1 2 5 8 10 | 3 4 9 | 6 7");
});

test("a word that was moved to a column which a colleague then took away is back where it was", () => {
  const { e, index } = open([1, 2], [3, 4]);
  const sorting = moved(UNSORTED, [1], "2");
  e.give({ type: "reject", members: [3, 4] });
  expect(spell(layOut(index, CONCEPT, sorting))).toBe("1 2 | 3 4 5 6 7");
});

test("accepting stores just what the grid shows, however often a concept is sorted again", () => {
  const words = fc.subarray(CONCEPT, { minLength: 1, maxLength: 3 });
  const deed = fc.tuple(words, fc.constantFrom(0, 1, 2, ALONE, "new", "doubtful", "loan", "certain"));
  const property = fc.property(fc.array(fc.array(deed, { maxLength: 4 }), { minLength: 1, maxLength: 3 }), (rounds) => {
    const { e, index } = open([1, 2, 3], [4, 5, 9]);
    for (const deeds of rounds) {
      let sorting = UNSORTED;
      for (const [members, what] of deeds) {
        const key = what === ALONE ? ALONE : layOut(index, CONCEPT, sorting).columns[what]?.key;
        if (key) sorting = moved(sorting, members, key);
        else if (what === "new") sorting = movedToNewColumn(sorting, members);
        else if (typeof what === "string") sorting = marked(sorting, members, what);
      }
      const shown = layOut(index, CONCEPT, sorting).columns.flatMap(({ members }) =>
        members.length > 1 ? [members] : [],
      );
      const statuses = (of) => shown.flat().map((member) => statusOf(index, of, member));
      const expected = statuses(sorting);
      expect(e.give(acceptance(index, CONCEPT, sorting))?.reason).toBeOneOf([undefined, "nothing-to-do"]);
      expect(e.sets()).toBe(
        shown
          .map((set) => set.toSorted().join(" "))
          .sort()
          .join(" | "),
      );
      expect(statuses(UNSORTED)).toEqual(expected);
      expect(isSettled(index, CONCEPT)).toBe(true);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
