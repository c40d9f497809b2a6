import fc from "fast-check";
import { expect, test } from "vitest";
import { carryOver, insertGap, removeGap, toggleIgnored } from "./edited";
import { alignWords } from "./multiple";

const read = (text: string, ignored: number[] = []) => ({
  rows: text.split(" / ").map((row) => row.split(" ")),
  ignored,
});
const show = ({ rows }) => rows.map((row) => row.join(" ")).join(" / ");
const word = (text: string, row?: number) => ({ segments: text.split(" "), row });
const sounds = (row: string[]) => row.filter((cell) => cell !== "-");

test("a gap pushes its row to the right, and taking it out again restores the alignment", () => {
  const pushed = insertGap(read("h a n d / h a n t"), 1, 3);
  expect(show(pushed)).toBe("h a n d - / h a n - t");
  expect(show(removeGap(pushed, 1, 3))).toBe("h a n d / h a n t");
  expect(show(insertGap(read("h a n d / a n d -"), 1, 0))).toBe("h a n d / - a n d");
  expect(show(removeGap(pushed, 0, 0))).toBe(show(pushed));
});

test("an ignored column stays ignored when an empty one before it goes", () => {
  expect(insertGap(read("a - t a / a t a -", [3]), 1, 1)).toEqual(read("a t a / a t a", [2]));
});

test("a word that joins later is fitted, and the edited rows keep their gaps", () => {
  const carried = carryOver(read("p a t - / p a - t", [3]), [word("p a t", 0), word("p a t", 1), word("s p a")]);
  expect(show(carried)).toBe("- p a t - / - p a - t / s p a - -");
  expect(carried).toMatchObject({ ignored: [4], fits: ["edited", "edited", "added"] });
});

test("a changed word keeps its place, and is flagged", () => {
  const edited = read("- a t a / k a t -");
  const respelt = carryOver(edited, [word("e d a", 0), word("k a t", 1)]);
  expect([show(respelt), respelt.fits]).toEqual(["- e d a / k a t -", ["changed", "edited"]]);
  const shortened = carryOver(edited, [word("a t", 0), word("k a t", 1)]);
  expect([show(shortened), shortened.fits]).toEqual(["- a t / k a t", ["changed", "edited"]]);
});

test("after any edits and any changes to the words, each row spells its word and untouched rows stay aligned", () => {
  const segments = fc.array(fc.constantFrom(..."ptkaiums+"), { maxLength: 6 });
  const edits = fc.array(
    fc.tuple(
      fc.constantFrom(insertGap, removeGap, (grid, _, column) => toggleIgnored(grid, column)),
      fc.nat(),
      fc.nat(),
    ),
  );
  const fates = fc.array(fc.oneof(fc.constant("same"), fc.constant("gone"), segments), { minLength: 5, maxLength: 5 });
  const first = fc.array(segments, { minLength: 2, maxLength: 5 });
  fc.assert(
    fc.property(first, edits, fates, fc.array(segments, { maxLength: 2 }), (words, edits, fates, newcomers) => {
      let grid = { rows: alignWords(words), ignored: [] };
      for (const [edit, row, column] of edits)
        grid = edit(grid, row % words.length, column % (grid.rows[0].length || 1));
      expect(grid.rows.map(sounds)).toEqual(words);

      const staying = words.flatMap((old, row) =>
        fates[row] === "gone" ? [] : [{ segments: fates[row] === "same" ? old : fates[row], row }],
      );
      const now = [...staying, ...newcomers.map((segments) => ({ segments, row: undefined }))];
      const carried = carryOver(grid, now);
      expect(carried.rows.map(sounds)).toEqual(now.map(({ segments }) => segments));
      expect(new Set(carried.rows.map((row) => row.length)).size).toBeLessThan(2);

      const untouched = [...now.keys()].filter((i) => carried.fits[i] === "edited");
      const columns = ({ rows, ignored }, picked) =>
        [...(rows[0] ?? []).keys()]
          .map((column) => [picked.map((row) => rows[row][column]).join(""), ignored.includes(column)])
          .filter(([cells]) => /[^-]/.test(cells));
      expect(columns(carried, untouched)).toEqual(
        columns(
          grid,
          untouched.map((i) => now[i].row),
        ),
      );
    }),
    { seed: 4, numRuns: 300 },
  );
});
