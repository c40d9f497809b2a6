import { expect, test } from "vitest";
import { db } from "../database/client";
import { finishedRun, importText, openTab, projectWith, withUnitWorker } from "../testing/projects";
import { listProposals } from "./list-proposals";
import { listRuns } from "./list-runs";
import { performRun } from "./perform-run";
import { refreshRun } from "./refresh-run";

const table = (...rows) => ["DOCULECT FORM GLOSS", ...rows].join("\n").replaceAll(" ", "\t");
const inBoth = (...words) => words.flatMap((word) => [`A ${word}`, `B ${word}`]);
// Entries 1 to 10, two by two, and then 11.
const WORDS = table(...inBoth("pata foot", "mano hand", "kara face", "luna moon", "sisu ant"), "C luna moon");

async function reviewedProject(words = WORDS) {
  const project = await projectWith(words);
  const at = [project.owner, project.projectId];
  await finishedRun(...at, { method: "auto" });
  async function refresh() {
    const { id } = await refreshRun(...at, { level: "word" });
    await withUnitWorker(() => performRun(id));
    return { id, ...(await listRuns(...at))[0].summary, sets: await listProposals(...at, id) };
  }
  return { at, refresh, tab: await openTab(project.owner, project) };
}

test("a refresh reuses the search, learns from decisions and says what changed", async () => {
  const { refresh, tab } = await reviewedProject();
  await tab.give({ type: "accept", groups: [[1, 2], [11]] });
  const { refreshed, notes, news, sets, entries } = await refresh();
  expect({ refreshed, entries }).toEqual({ refreshed: true, entries: 11 });
  expect(notes[0].en).toMatch(/1 accepted set, 0 separations and 1 word confirmed alone/);
  expect(news).toMatchObject({ settled: 1, repeated: 3, changed: 1, fresh: 0, gone: 0 });
  expect(sets.filter(({ novelty }) => novelty)).toMatchObject([{ members: [7, 8], novelty: "changed" }]);
});

test("a proposal that a declared correspondence rules out is gone, and new again once that is withdrawn", async () => {
  const { at, refresh, tab } = await reviewedProject(`${WORDS}\nA\tzazuz\t\nB\tzazuz\t`);
  const languages = await db().language.findMany({ where: { projectId: at[1], name: { in: ["A", "B"] } } });
  const reflexes = languages.map(({ id }) => ({ language: id, sound: "z" }));
  await tab.give({ type: "correspond", reflexes, position: null, verdict: "rejected" });
  expect(await refresh()).toMatchObject({ refreshed: true, news: { gone: 1 } });
  await tab.give({ type: "correspond", reflexes, position: null, verdict: null });
  expect((await refresh()).sets.filter(({ novelty }) => novelty)).toMatchObject([
    { members: [12, 13], novelty: "new" },
  ]);
});

test("a refresh searches again once a rejection that the search kept to is withdrawn", async () => {
  const { at, refresh, tab } = await reviewedProject(`${WORDS}\nA\tzazuz\t\nB\tzazuz\t`);
  const reflexes = [1, 2].map((language) => ({ language, sound: "z" }));
  await tab.give({ type: "correspond", reflexes, position: null, verdict: "rejected" });
  await finishedRun(...at, { method: "auto" });
  expect((await refresh()).refreshed).toBe(true);
  await tab.give({ type: "correspond", reflexes, position: null, verdict: null });
  expect(await refresh()).toMatchObject({ refreshed: false, news: { fresh: 1 } });
});

test.for([
  ["new words", ({ at }) => importText(...at, table("C pata foot"))],
  ["a correction", ({ tab }) => tab.give({ type: "correct", entry: 11, form: "lunu" })],
  ["an alternation", ({ tab }) => tab.give({ type: "alternate", sounds: ["l", "r"], language: null, holds: true })],
  [
    "a language left out",
    ({ at }) => db().language.updateMany({ where: { projectId: at[1], name: "C" }, data: { leftOut: true } }),
  ],
  [
    "an affix",
    ({ at }) => db().language.updateMany({ where: { projectId: at[1], name: "C" }, data: { affixes: ["-na"] } }),
  ],
])("after %s a refresh searches again, once, and only its groundwork is kept", async ([, change]) => {
  const project = await reviewedProject();
  await change(project);
  const full = await project.refresh();
  expect([full.refreshed, (await project.refresh()).refreshed]).toEqual([false, true]);
  const kept = await db().artifact.findMany({
    where: { run: { projectId: project.at[1] }, name: { startsWith: "groundwork/" } },
    select: { runId: true },
  });
  expect(kept).toEqual([{ runId: full.id }, { runId: full.id }]);
});

test("growing sets adds to the queue, and a later refresh proposes all anew", async () => {
  const { at, refresh, tab } = await reviewedProject(table(...inBoth("pata foot", "mano hand")));
  await tab.give({ type: "accept", groups: [[1, 2]] });
  await importText(...at, table("C pata foot", "C mano hand"));
  const grown = await finishedRun(...at, { method: "auto", grow: true });
  const proposals = (await listProposals(...at, grown)).map(({ members, novelty }) => `${members} ${novelty}`);
  expect(proposals.sort()).toEqual(["1,2,5 new", "3,4 undefined"]);
  expect(await refresh()).toMatchObject({ model: expect.stringMatching(/^auto/), news: { repeated: 1, changed: 1 } });
});

test("growing reuses the search, and takes the words that it offers out of other proposals", async () => {
  const { at, tab } = await reviewedProject(table(...inBoth("pata foot"), "C pata foot", "D pata foot"));
  await db().proposal.updateMany({ where: { run: { projectId: at[1] } }, data: { members: [3, 4] } });
  await tab.give({ type: "accept", groups: [[1, 2]] });
  const grown = await finishedRun(...at, { method: "auto", grow: true });
  expect(await listProposals(...at, grown)).toMatchObject([{ members: [1, 2, 3, 4] }]);
  expect((await listRuns(...at))[0].summary.refreshed).toBe(true);
});

test("there is nothing to refresh before a first run", async () => {
  const { owner, projectId } = await projectWith(WORDS);
  await expect(refreshRun(owner, projectId, { level: "word" })).rejects.toThrow(/no run at this level/);
});
