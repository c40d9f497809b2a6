import { expect, test } from "vitest";
import { editor } from "../testing/editor";
import { carryRange } from "./carry-range";
import { followEntries } from "./follow-entries";

test.each([
  ["[lak]kaka", "lakkakán", "[lak]kakán"],
  ["lak[kaka]", "lakakaka", "laka[kaka]"],
  ["lak[kaka]", "lakkáka", "lak[káka]"],
  ["𐐀a[ta]", "𐐀𐐀ata", "𐐀𐐀a[ta]"],
  ["[lak]kaka", "laxxaka", null],
  ["la[k]aka", "laaka", null],
])("%s in %s is %s", (marked, form, expected) => {
  const letters = [...marked];
  const range = carryRange(
    { start: letters.indexOf("["), end: letters.indexOf("]") - 1 },
    marked.replace(/[[\]]/g, ""),
    form,
  );
  expect(range && [...form].toSpliced(range.end, 0, "]").toSpliced(range.start, 0, "[").join("")).toBe(expected);
});

const text = (form) => form && { form, senses: ["ceniza"] };

function change({ judgments }, entry, before, after, revision = 2) {
  judgments.apply(
    followEntries(judgments, [{ entry, before: text(before), after: text(after), revision }], (_, number) =>
      number === revision ? after : before,
    ),
  );
  return [...judgments.rows.flags.values()].map((flag) => `${flag.id} ${flag.before.form}>${flag.after?.form ?? ""}`);
}

test("a flag keeps the text that was judged, and goes when the entry reads so again", () => {
  const layer = editor();
  layer.give({ type: "accept", groups: [[1, 2]] });
  expect(change(layer, 3, "pa", "ba")).toEqual([]);
  expect(change(layer, 1, "kaka", "kakan")).toEqual(["word 1 kaka>kakan"]);
  expect(change(layer, 1, "kakan", null)).toEqual(["word 1 kaka>"]);
  expect(change(layer, 1, "kakan", "kaka")).toEqual([]);
  expect(layer.sets()).toBe("1 2");
});

test("each level has its own flag, and clearing one can be undone", () => {
  const layer = editor();
  layer.give({ type: "reject", members: [1, 2] });
  layer.give({ type: "accept", level: "root", groups: [[1, 2]] });
  expect(change(layer, 1, "kaka", "kakan")).toHaveLength(2);
  layer.give({ type: "recheck", entries: [1] });
  expect([...layer.judgments.rows.flags.keys()]).toEqual(["root 1"]);
  layer.undo();
  expect(layer.judgments.rows.flags.size).toBe(2);
});

test("parts are carried together, in sets and separations, or else stay and are flagged as stranded", () => {
  const layer = editor();
  layer.give({ type: "split", level: "morpheme", kept: ["1:1:0-3", 2], moved: ["1:1:3-7", 3] });
  change(layer, 1, "lakkaka", "alakkaka");
  expect(layer.sets()).toBe("1:2:1-4 2 | 1:2:4-8 3");
  expect(layer.judgments.separationsWithin("morpheme", ["1:2:1-4", "1:2:4-8"])).toHaveLength(1);
  change(layer, 1, "alakkaka", "alaxxaka", 3);
  expect(layer.sets()).toBe("1:2:1-4 2 | 1:2:4-8 3");
  expect(layer.judgments.rows.flags.get("morpheme 1").stranded).toBe(true);
});
