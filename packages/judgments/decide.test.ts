import { describe, expect, test } from "vitest";
import { constraintsAt } from "./constraints";
import { Judgments } from "./judgments";
import { standingOf } from "./standing";
import { editor } from "./testing/editor";

const accept = (...groups) => ({ type: "accept", groups });
const AUTHOR = { id: "u", name: "U" };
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

describe("within a set", () => {
  const setOf = (member) => ({ level: "word", member });

  test("a dropped word is separated from the kept ones, but not from other dropped words", () => {
    const e = editor();
    e.give({ type: "drop", kept: [1, 2], dropped: [3, 4] });
    expect([e.sets(), e.separated(1, 3), e.separated(3, 4)]).toEqual(["1 2", true, false]);
  });

  test("a word moves from one set to another, or is only compared with it", () => {
    const e = editor();
    e.give(accept([1, 2, 3], [4, 5]));
    e.give({ type: "place", set: setOf(4), members: [1], status: "compare" });
    e.give({ type: "place", set: setOf(4), members: [3], status: "doubtful" });
    expect([e.sets(), e.separated(2, 3), e.judgments.membershipsOfEntry(1).length]).toEqual(["1 2 | 3 4 5", true, 2]);
  });

  test("the notes of a set that loses its words can still be read", () => {
    const e = editor();
    const steps = [
      { ...accept([1, 2]), level: "word" },
      { type: "annotate", set: setOf(1), notes: "ash" },
    ];
    e.give({ type: "batch", steps });
    const { id } = e.judgments.setOf("word", 1);
    e.give({ type: "drop", kept: [1], dropped: [2] });
    expect([e.sets(), e.judgments.resolve(id).notes]).toEqual(["", "ash"]);
  });

  test("a comment on a proposal follows its words", () => {
    const e = editor();
    e.give({
      type: "comment",
      members: [1, 2, 3],
      setId: null,
      text: "?",
      author: AUTHOR,
      writtenAt: "2020-01-01T00:00:00Z",
    });
    expect(
      [
        [1, 2],
        [3, 4],
      ].map((group) => e.judgments.commentsOn("word", group).length),
    ).toEqual([1, 0]);
  });
});

describe("a correspondence", () => {
  const [k, q] = [
    { language: 1, sound: "k" },
    { language: 2, sound: "q" },
  ];
  const judge = (fields) => ({ type: "correspond", reflexes: [k, q], position: null, ...fields });

  test("has one judgment in whatever order it is named, and none once nothing is said of it", () => {
    const e = editor();
    e.give(judge({ verdict: "confirmed" }));
    e.give(judge({ reflexes: [q, k], protoSound: "q" }));
    expect(e.judgments.sounds().correspondences).toMatchObject([{ verdict: "confirmed", protoSound: "q" }]);
    e.give(judge({ verdict: null, protoSound: "" }));
    expect(e.judgments.sounds().correspondences).toEqual([]);
  });

  test("does not get its old judgment back when a colleague has judged it anew", () => {
    const judgments = new Judgments();
    const [mine, theirs] = [editor(judgments, 1), editor(judgments, 2)];
    mine.give(judge({ verdict: "confirmed" }));
    mine.give(judge({ verdict: null }));
    theirs.give(judge({ verdict: "rejected" }));
    expect(mine.undo()).toMatchObject({ reason: "changed" });
  });
});

describe("a referral to an expert", () => {
  const refer = (question, ...members) => ({ type: "refer", members, question, author: AUTHOR });
  const questions = (e) => e.judgments.referralsOn("word", [1, 2, 3, 4]).map(({ question }) => question);

  test.for([
    accept([1, 2, 3, 4, 5]),
    reject(1, 2, 3, 4),
    { type: "split", kept: [1, 2], moved: [3, 4] },
    { type: "drop", kept: [1], dropped: [2, 3, 4] },
    { type: "partition", groups: [[1], [2], [3, 4]] },
    { type: "settle", members: [1, 2, 3, 4] },
  ])("is settled by $type, and comes back with its undo", (decision) => {
    const e = editor();
    e.give(refer("a loan?", 1, 2, 3, 4));
    e.give(decision);
    expect(questions(e)).toEqual([]);
    e.undo();
    expect(questions(e)).toEqual(["a loan?"]);
  });

  test("outlasts doubt, a decision on a few of its words or at another level, and gives way to a new question", () => {
    const e = editor();
    e.give(refer("a loan?", 1, 2, 3, 4));
    e.give({ type: "unsure", members: [1, 2, 3, 4] });
    e.give(accept([1, 2]));
    e.give({ ...accept([1, 2, 3, 4]), level: "root" });
    expect(questions(e)).toEqual(["a loan?"]);
    e.give(refer("from Nahuatl?", 1, 2, 3, 4));
    expect(questions(e)).toEqual(["from Nahuatl?"]);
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
  expect(constraintsAt(e.judgments, "root")).toMatchObject({ together: [[1, 2, 3]], apart: [[[6], [7]]] });
  expect(constraintsAt(e.judgments, "word")).toMatchObject({
    together: [[1, 2]],
    apart: [
      [[4], [5]],
      [[6], [7]],
    ],
  });
});

test("a root-level separation overrules a word-level proposal, but not the other way round", () => {
  const e = editor();
  e.give({ ...reject(1, 2), level: "root" });
  e.give(reject(4, 5));
  expect(standingOf(e.judgments, "word", [1, 2, 3])).toBe("overruled");
  expect(standingOf(e.judgments, "word", [1, 3])).toBe("open");
  expect(standingOf(e.judgments, "root", [4, 5])).toBe("open");
});
