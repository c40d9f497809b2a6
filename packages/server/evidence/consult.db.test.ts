import { beforeAll, expect, test } from "vitest";
import { NotFound } from "../access/errors";
import { db } from "../database/client";
import { finishedRun, importText, openTab, projectWith } from "../testing/projects";
import { examineGroup, listCorrespondenceSets } from "./consult";
import { Desk } from "./desk";

// North has k where South has h. Entry IDs are row numbers: 1 to 6 and 7 to 12 are pairs, and East comes later.
const WORDS = [
  ["kalu", "halu", "water"],
  ["kamo", "hamo", "stone"],
  ["kiti", "hiti", "bird"],
  ["kusa", "husa", "moon"],
  ["kopi", "hopi", "tree"],
  ["kene", "pene", "dog"],
];
const TABLE = [
  "DOCULECT\tFORM\tGLOSS",
  ...WORDS.map(([north, , gloss]) => `North\t${north}\t${gloss}`),
  ...WORDS.map(([, south, gloss]) => `South\t${south}\t${gloss}`),
].join("\n");
const PAIRS = WORDS.map((_, i) => [i + 1, i + 7]);

async function open({ run = true } = {}) {
  const project = await projectWith(TABLE);
  const { owner, projectId, layerId } = project;
  const address = { projectId, layerId };
  const view = {
    level: "word",
    runId: run ? await finishedRun(owner, projectId, { method: "auto", threshold: 0.1 }) : null,
  };
  const examine = (entries, more = {}) => examineGroup(owner, address, { ...view, entries, ...more });
  const firstCount = async (entries) => (await examine(entries)).columns[0][0].count;
  return { ...project, address, view, examine, firstCount, tab: await openTab(owner, project) };
}

const project = {};
beforeAll(async () => {
  Object.assign(project, await open());
});

test("a run keeps what explanations need", async () => {
  const kept = await db().artifact.findMany({
    where: { runId: project.view.runId, name: { startsWith: "evidence/" } },
  });
  expect(kept.map(({ name }) => name.split("/")[1]).sort()).toEqual(["proposals", "words"]);
});

test("a column's count is the number of other sets that are listed for it", async () => {
  const { columns } = await project.examine([1, 7]);
  const question = { ...project.view, correspondence: columns[0], apartFrom: [1, 7] };
  const { count, sets } = await listCorrespondenceSets(project.owner, project.address, question);
  expect(columns[0].map(({ sound, count }) => [sound, count])).toEqual([
    ["k", 4],
    ["h", 4],
  ]);
  expect(count).toBe(4);
  expect(sets.map(({ entries }) => entries).sort()).toEqual(PAIRS.slice(1, 5));
});

test("words that no run compared are explained, and unknown ones are not found", async () => {
  expect((await project.examine([1, 9])).doubts.map(({ kind }) => kind)).toContain("meaning");
  await expect(project.examine([999])).rejects.toMatchObject({ name: "NotFound", wording: new NotFound().wording });
});

test("another project's run is not found", async () => {
  const { view } = await open();
  await expect(project.examine([1, 7], view)).rejects.toMatchObject({ name: "NotFound" });
});

test("counts follow decisions and their undoing, and count an accepted proposal once", async () => {
  const { tab, firstCount } = await open();
  expect(await firstCount([1, 7])).toBe(4);
  await tab.give({ type: "accept", groups: [[2, 8]] });
  expect(await firstCount([1, 7])).toBe(4);
  await tab.give({ type: "reject", members: [3, 9] });
  expect(await firstCount([1, 7])).toBe(3);
  await tab.undo();
  expect(await firstCount([1, 7])).toBe(4);
});

test("a corrected entry is explained, counted and suggested as it now is, also after a restart", async () => {
  const { tab, examine, firstCount, address, view } = await open();
  await firstCount([1, 7]);
  await tab.give({ type: "correct", entry: 8, form: "pamo" });
  expect(await firstCount([1, 7])).toBe(3);
  await tab.give({ type: "correct", entry: 12, form: "halu", senses: ["water"] });
  const evidence = await examine([1, 12]);
  expect(evidence.links).toMatchObject([{ kind: "lemma", words: [{ spellings: ["water"] }] }]);
  expect(
    (await examine([1])).candidates
      .slice(0, 2)
      .map(({ entry }) => entry)
      .sort(),
  ).toEqual([12, 7]);
  expect((await new Desk(address).examine({ ...view, entries: [1, 12] })).columns).toEqual(evidence.columns);
});

test("a dictionary imported after the run is searched", async () => {
  const { owner, projectId, examine } = await open();
  expect((await examine([1, 7])).candidates).toEqual([]);
  await importText(owner, projectId, "DOCULECT\tFORM\tGLOSS\nEast\tmiso\tfish\nEast\tgalu\twater; river\n");
  expect((await examine([1, 7])).candidates[0].entry).toBe(14);
});

test("without a run the accepted sets are the evidence", async () => {
  const { tab, examine, firstCount } = await open({ run: false });
  expect(await examine([1])).toMatchObject({ hasOtherSets: false, candidates: { 0: { entry: 7 } } });
  await tab.give({ type: "accept", groups: PAIRS.slice(1, 3) });
  expect(await firstCount([1, 7])).toBe(2);
});

test("an edited alignment is the one explained, and its ignored columns are not counted", async () => {
  const rows = [
    { member: 1, cells: ["k", "-", "a", "l", "u"] },
    { member: 7, cells: ["-", "h", "a", "l", "u"] },
  ];
  const { columns } = await project.examine([1, 7], { alignment: { rows, ignored: [4] } });
  expect(columns.map((reflexes) => reflexes.map(({ sound }) => sound).join(" "))).toEqual([
    "k -",
    "h -",
    "a a",
    "l l",
    "",
  ]);
});
