import { expect, test } from "vitest";
import { undoImport } from "../imports/undo-import";
import { updateLanguage } from "../languages/update-language";
import { getProject } from "../projects/get-project";
import { finishedRun, importText, openTab, projectWith } from "../testing/projects";
import { getEvaluation } from "./get-evaluation";
import { addGold, listGolds } from "./golds";
import { performEvaluation } from "./perform-evaluation";
import { startEvaluation } from "./start-evaluation";

const table = (...rows) => rows.join("\n").replaceAll(" ", "\t");

// The baseline joins 1 2 3, 4 5 and 6 7, and misses 8 9.
const WORDS = table(
  "ID DOCULECT FORM GLOSS CogId",
  "w1 A pata foot 1",
  "w2 B pada foot 1",
  "w3 C piru foot 2",
  "w4 A mano hand 3",
  "w5 B manu hand 3",
  "w6 A kara face ",
  "w7 B kala face ",
  "w8 A luna moon 4",
  "w9 B runa moon 4",
);
const ACCEPTED = { kind: "accepted", level: "word" };

async function withRun() {
  const project = await projectWith(WORDS);
  const at = [project.owner, project.projectId];
  async function evaluate(reference, ...runIds) {
    const { id } = await startEvaluation(...at, { runIds, reference });
    await performEvaluation(id);
    return (await getEvaluation(...at, id)).report;
  }
  async function goldFile(text) {
    const { id } = await addGold(...at, { name: "gold.tsv", options: {}, bytes: Buffer.from(text) });
    return { kind: "file", goldId: id };
  }
  return { at, evaluate, goldFile, first: await finishedRun(...at), tab: await openTab(project.owner, project) };
}

test("only reviewed words are scored, and a dropped word counts against the run", async () => {
  const { evaluate, first, tab } = await withRun();
  expect(await evaluate(ACCEPTED, first)).toMatchObject({ words: { all: 0 }, runs: [] });
  await tab.give({ type: "drop", kept: [1, 2], dropped: [3] });
  await tab.give({ type: "accept", groups: [[8, 9]] });
  await tab.give({ type: "unsure", members: [6, 7] });
  await tab.give({ type: "place", set: { level: "word", member: 8 }, members: [4], status: "doubtful" });
  const report = await evaluate(ACCEPTED, first);
  expect(report).toMatchObject({ words: { scored: 5 }, sets: 2 });
  expect(report.runs[0]).toMatchObject({
    scores: { found: 1 / 2, purity: 4 / 5, pairPrecision: 1 / 3 },
    joined: { listed: [{ pieces: [[1, 2], [3]] }] },
    missed: { listed: [{ pieces: [[8], [9]] }] },
  });
});

test("a run is never scored on a decision that it was given, even one undone since", async () => {
  const { at, evaluate, first, tab } = await withRun();
  await tab.give({ type: "accept", groups: [[8, 9]] });
  const second = await finishedRun(...at);
  expect(await evaluate(ACCEPTED, second)).toMatchObject({ words: { given: 2, scored: 0 }, runs: [] });
  expect(await evaluate(ACCEPTED, first, second)).toMatchObject({ runs: [{ runId: first }], unscored: [second] });

  await tab.undo();
  await tab.give({ type: "accept", groups: [[4, 5]] });
  expect(await evaluate(ACCEPTED, second)).toMatchObject({ words: { given: 0, scored: 2 } });
  const together = await evaluate({ kind: "column" }, first, second);
  expect(together).toMatchObject({ words: { all: 7, given: 2, scored: 5 }, sets: 2 });
  expect(together.runs.map(({ scores }) => scores.found)).toEqual([1, 1]);
});

test("words that a run left out, or that came after it, do not count against it", async () => {
  const { at, evaluate } = await withRun();
  await updateLanguage(...at, (await getProject(...at)).languages[2].id, { leftOut: true });
  const run = await finishedRun(...at);
  await importText(...at, table("DOCULECT FORM GLOSS COGID", "A manos hands 3"));
  expect((await listGolds(...at)).hasColumn).toBe(true);
  expect(await evaluate({ kind: "column" }, run)).toMatchObject({
    words: { all: 8, unread: 2, scored: 6 },
    runs: [{ scores: { found: 2 / 3, purity: 1 } }],
  });
});

test("a gold file joins on the source's keys, and one with other keys is refused", async () => {
  const { at, evaluate, goldFile, first } = await withRun();
  const score = async (...rows) => evaluate(await goldFile(table(...rows)), first);
  expect(await score("COGID ID", "x w7", "x w6", "y w8", "y w9", "y w10")).toMatchObject({
    unmatched: 1,
    runs: [{ scores: { found: 1 / 2, purity: 1 } }],
  });
  // The run joins w1 to w3, which is no error where the gold judges only within concepts.
  expect(await score("ID CONCEPT COGID", "w1 foot 1", "w2 foot 1", "w3 leg 1")).toMatchObject({
    runs: [{ scores: { found: 1, purity: 1 } }],
  });
  await expect(score("ID COGID", "1 x", "2 x")).rejects.toThrow("No ID in gold.tsv");
  await expect(score("ID DOCULECT COGID", "w1 A x", "w4 B x")).rejects.toThrow("its IDs are not this project's");
  await expect(score("ID FORM", "w1 pata")).rejects.toThrow("ID and COGID");
  await importText(...at, table("ID DOCULECT FORM GLOSS", "w1 D sol sun"));
  await expect(score("ID COGID", "w1 x", "w2 x")).rejects.toThrow("several of this project's entries have the ID w1");
});

test("two words that were dropped together are no wrong pair", async () => {
  const { evaluate, first, tab } = await withRun();
  await tab.give({ type: "drop", kept: [8, 9], dropped: [4, 5] });
  await tab.give({ type: "drop", kept: [1], dropped: [2, 3] });
  await tab.give({ type: "accept", groups: [[6, 7]] });
  expect((await evaluate(ACCEPTED, first)).runs[0]).toMatchObject({
    scores: { pairPrecision: 1 / 3 },
    joined: { count: 1 },
  });
});

const coded = (...words) => table("DOCULECT FORM GLOSS COGID", ...words.flatMap((word) => [`A ${word}`, `B ${word}`]));

test.for([
  ["in each concept", "concept", [coded("pata foot 1", "mano hand 1", "luna moon 1")]],
  ["in each file", "file", [coded("pata foot 1", "mano hand 2"), coded("luna moon 1")]],
  [
    "never, but is 0 for none",
    undefined,
    [coded("pata foot 1", "mano hand 2", "luna moon 3", "sol sun 0", "mar sea 0")],
  ],
])("an uploaded COGID that starts again %s is read so", async ([, within, [file, second]]) => {
  const { owner, projectId } = await projectWith(file);
  if (second) await importText(owner, projectId, second, "more.tsv");
  const runIds = [await finishedRun(owner, projectId)];
  const { id } = await startEvaluation(owner, projectId, { runIds, reference: { kind: "column" } });
  await performEvaluation(id);
  const { report } = await getEvaluation(owner, projectId, id);
  expect([report.within, report.sets, report.runs[0].scores.pairF]).toEqual([within, 3, 1]);
});

test("a report is made again only after a decision or a change to the dictionaries", async () => {
  const { at, first, tab } = await withRun();
  const ask = async (reference = ACCEPTED) => (await startEvaluation(...at, { runIds: [first], reference })).id;
  const jobs = [await ask()];
  await performEvaluation(jobs[0]);
  expect(await ask()).toBe(jobs[0]);
  jobs.push(await ask({ kind: "column" }));
  await tab.give({ type: "accept", groups: [[8, 9]] });
  jobs.push(await ask());
  await importText(...at, table("DOCULECT FORM GLOSS", "D pata foot"), "more.tsv");
  jobs.push(await ask());
  expect(new Set(jobs).size).toBe(4);
});

test("a report that was made while an import was undone is not given once it is restored", async () => {
  const { at, first } = await withRun();
  const importId = await importText(...at, table("DOCULECT FORM GLOSS", "D pata foot"), "more.tsv");
  const ask = async () => (await startEvaluation(...at, { runIds: [first], reference: ACCEPTED })).id;
  const job = await ask();
  await undoImport(...at, importId, { undone: true });
  await performEvaluation(job);
  await undoImport(...at, importId, { undone: false });
  expect(await ask()).not.toBe(job);
});
