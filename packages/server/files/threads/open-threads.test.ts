import { detect } from "@etymon/engine/pipeline/detect";
import { executeInline } from "@etymon/engine/pipeline/task";
import { heuristicKeyTask } from "@etymon/engine/thesis/heuristic";
import { withVectors, wordsOf } from "@etymon/engine/thesis/testing/words";
import { expect, it } from "vitest";
import { openThreads } from "./open-threads";
import { readPart, sharePart } from "./shared-part";

it("passes plain data to a thread without copying its typed arrays", () => {
  const value = {
    name: "ɬ",
    rows: [new Uint16Array([1, 2, 3]).subarray(1)],
    index: new Map([[1, Float32Array.of(0.5)]]),
  };
  const part = sharePart(1, value);
  const [one, other] = [readPart(structuredClone(part)), readPart(structuredClone(part))];
  expect(one).toEqual(value);
  one.rows[0][0] = 9;
  expect(other.rows[0][0]).toBe(9);
});

// The threads run the built dist/threads/unit.js, which `npm test` makes first.
it("gives on threads what it gives without them", async () => {
  const words = wordsOf("A taku dog", "B tagu dog", "A mišo to sleep", "B miso he sleeps", "C miso sleep");
  const request = { words, settings: { method: "general-specific", level: "word", seed: 1 } as const };
  const { execute, close } = openThreads(2, 0);
  try {
    const ranges = words.map((_, word): [number, number] => [word, word + 1]);
    // Only the first unit runs on this thread; the others find the real task by its name.
    const marked = { ...heuristicKeyTask, open: () => () => ["here"] };
    expect((await execute(marked, { words }, ranges)).flat()).toEqual([
      "here",
      "t\tdog",
      "m\tto sleep",
      "m\the sleeps",
      "m\tsleep",
    ]);
    // A round of one unit would stay on this thread, so each is given twice.
    const twice: typeof execute = async (task, shared, units) =>
      (await execute(task, shared, [...units, ...units])).slice(units.length);
    expect(await detect(request, withVectors, twice)).toEqual(await detect(request, withVectors, executeInline));
  } finally {
    await close();
  }
});
