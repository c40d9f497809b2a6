import { detectAuto, refreshAuto } from "@etymon/engine/auto/detect-auto";
import { lessonIn } from "@etymon/engine/auto/learning/lesson-in";
import { judge } from "@etymon/engine/auto/testing/family";
import { groupByKey } from "@etymon/engine/basics/group-by-key";
import { executeInline } from "@etymon/engine/pipeline/task";
import { offline } from "@etymon/engine/thesis/testing/words";
import { expect, test } from "vitest";
import { generateEnglishFamily } from "../family/english-family";
import { Reviewer } from "./reviewer";

test("if one of two people accepts every doubtful proposal, that is kept to and the rest is hardly worse", async () => {
  const entries = generateEnglishFamily({ entries: 3000, languages: 6 }, 1);
  const words = entries.map(({ language, form, gloss }) => ({
    language,
    form,
    gloss,
    segments: form.match(/.[ːʼˀ]*/g),
  }));
  const settings = { method: "auto", level: "word", seed: 1 };
  const first = await detectAuto({ words, settings }, offline, executeInline);
  const reviewer = new Reviewer(groupByKey(entries.map(({ wordSet }) => wordSet)), words.length);
  const queue = first.sets.toSorted((a, b) => lessonIn(b) - lessonIn(a)).slice(0, 150);
  for (const [k, { members }] of queue.entries()) reviewer.judge(members, k % 2 ? "accepts" : "careful");
  const decisions = reviewer.decisions();
  const refreshed = await refreshAuto(first.groundwork, { settings, decisions }, executeInline);

  for (const set of decisions.together)
    expect(refreshed.sets.some(({ members }) => set.every((word) => members.includes(word)))).toBe(true);
  const cognateSets = entries.map(({ wordSet }) => wordSet);
  const [before, after] = [first, refreshed].map(({ sets }) => {
    const rest = sets.map(({ members }) => ({ members: members.filter((word) => !reviewer.judged.has(word)) }));
    return judge(rest, { cognateSets });
  });
  expect(after.precision).toBeGreaterThan(before.precision - 0.03);
  expect(after.recall).toBeGreaterThan(before.recall - 0.01);
});
