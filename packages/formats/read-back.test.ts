import { describe, expect, test } from "vitest";
import { readDictionary } from "./read";
import { reportOf, setsOf } from "./testing/read-text";
import { exported, MORPHEME_SETS, WORD_SETS } from "./testing/small-collection";

describe.each(["tsv", "xlsx", "edictor", "cldf", "json"] as const)("Etymon's own %s", (format) => {
  test("gives back its entries", async () => {
    const reading = await readDictionary(exported(WORD_SETS, format));
    expect([reading.wordlist, reportOf(reading).filter((line) => !line.includes("sheet"))]).toEqual([false, []]);
    expect(reading.entries).toMatchObject(
      WORD_SETS.entries.map(({ id, alone, fields, ...entry }) => ({ key: id, ...entry })),
    );
    if (format !== "edictor")
      expect(reading.entries.map(({ fields }) => fields)).toEqual(WORD_SETS.entries.map(({ fields }) => fields));
  });

  test("gives back people's judgments, and no proposal or unreviewed word among them", async () => {
    const reading = await readDictionary(exported(WORD_SETS, format));
    expect(setsOf(reading)).toEqual(["=ka, -tu, 'tu2 (doubtful), lu (compare)", "papa-ti (loan)"]);
    expect(setsOf(reading, "codes")?.[1]).toBe("papa-ti (loan), ti (proposed)");
    expect(reading.judgments).toMatchObject({ alone: [4], sets: [{ protoform: "*ka", notes: "raro" }, {}] });
  });

  test("gives back a word in two morpheme sets", async () => {
    const reading = await readDictionary(exported(MORPHEME_SETS, format));
    expect([reading.judgments?.level, setsOf(reading)]).toEqual(["morpheme", ["ka, papa (doubtful)", "ti, ti"]]);
  });
});

test("JSON also gives back separations, verdicts and comments", async () => {
  expect((await readDictionary(exported(WORD_SETS, "json"))).judgments).toMatchObject({
    separations: [[[{ entry: 0 }], [{ entry: 4 }]]],
    verdicts: [{ words: [{ entry: 5 }, { entry: 6 }], outcome: "unsure" }],
    comments: [{ set: "1", text: "uno\ndos" }],
  });
});
