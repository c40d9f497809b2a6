import { Judgments } from "@etymon/judgments/judgments";
import { stateOf } from "@etymon/judgments/testing/editor";
import fc from "fast-check";
import { expect, test } from "vitest";
import { db } from "../database/client";
import { readEntries } from "../lexicon/read-entries";
import { member, openTab, projectWith } from "../testing/projects";
import { readLayer } from "./layer-store";
import { readChanges } from "./read-changes";
import { syncLayer } from "./sync-layer";

const TABLE = `DOCULECT\tFORM\tGLOSS\n${[..."ptkbdgmns"].map((c, i) => `L${i % 3}\t${c}ata\tword`).join("\n")}`;
const accept = (...groups) => ({ type: "accept", groups });
const stored = async (layerId) => new Judgments((await readLayer(layerId)).snapshot);

test("a command that is sent twice, even at once, is applied once", async () => {
  const project = await projectWith(TABLE);
  const edit = (await openTab(project.owner, project)).queue(accept([1, 2]));
  const send = () => syncLayer(project.owner, project, { since: 0, edits: [edit] });
  for (const { refusals, changes } of await Promise.all([send(), send(), send()])) {
    expect([refusals, changes.map((change) => change.sequence)]).toEqual([{}, [1]]);
  }
});

test("an edit that collides with an unseen one is refused with its author's name, as is one that builds on it", async () => {
  const project = await projectWith(TABLE);
  const mine = await openTab(project.owner, project);
  const theirs = await openTab(await member(project.projectId, "annotator", "Student"), project);
  await theirs.give(accept([1, 2]));
  mine.queue({ type: "reject", members: [1, 2] });
  mine.queue({ ...accept([1, 2, 3]), lift: true });
  mine.queue(accept([4, 5]));
  expect(await mine.sync()).toMatchObject([{ reason: "changed", by: ["Student"] }, { reason: "changed" }]);
  expect(
    [1, 4].map((entry) => mine.replica.judgments.membersOf(mine.replica.judgments.setOf("word", entry).id)),
  ).toEqual([
    [1, 2],
    [4, 5],
  ]);
});

test("an undo that a colleague is in the way of says who", async () => {
  const project = await projectWith(TABLE);
  const mine = await openTab(project.owner, project);
  await mine.give(accept([1, 2]));
  await (await openTab(await member(project.projectId, "annotator", "Student"), project)).give(accept([2, 3]));
  await mine.sync();
  expect(await mine.undo()).toMatchObject([{ reason: "changed", by: ["Student"] }]);
});

test("entries and parts that the project lacks are refused, and a part that it has is kept", async () => {
  const project = await projectWith(TABLE);
  const tab = await openTab(project.owner, project);
  expect(await tab.give(accept([1, 10]))).toEqual([{ reason: "unknown-entry", entries: [10] }]);
  expect(await tab.give(accept([1, "2:1:2-5"]))).toEqual([{ reason: "unknown-entry", entries: [2] }]);
  expect(await tab.give(accept([1, "2:1:2-4"]))).toEqual([]);
  expect((await stored(project.layerId)).membershipsOfEntry(2)).toMatchObject([{ member: "2:1:2-4" }]);
});

test("nobody comments under another's name, and an annotator cannot revert another's change", async () => {
  const project = await projectWith(TABLE);
  const mine = await openTab(project.owner, project);
  const { commandId } = mine.queue(accept([1, 2]));
  await mine.sync();
  const theirs = await openTab(await member(project.projectId, "annotator"), project);
  const remark = { members: [1], setId: null, text: "?", author: project.owner, writtenAt: "2020-01-01T00:00:00Z" };
  theirs.queue({ type: "comment", ...remark });
  theirs.queue({ type: "revert", intent: "revert", commandId });
  expect(await theirs.sync()).toEqual([{ reason: "not-allowed" }, { reason: "not-allowed" }]);
});

test("a correction is a new revision, and its undo brings back the source's text", async () => {
  const project = await projectWith(TABLE);
  const tab = await openTab(project.owner, project);
  const first = async () => (await readEntries(project.projectId, [1]))[0];
  await tab.give({ type: "correct", entry: 1, form: "pʰa" });
  expect(await first()).toMatchObject({ form: "pʰa", segments: ["pʰ", "a"], senses: ["word"] });
  await tab.undo();
  expect(await first()).toMatchObject({ form: "pata", segments: ["p", "a", "t", "a"] });
});

test("however two people's edits interleave, both screens, the tables and the replayed log agree", async () => {
  const group = fc.uniqueArray(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 3 });
  const action = fc.oneof(
    group.map((members) => ({ ...accept(members), lift: true })),
    group.map((members) => ({ type: "reject", members })),
    group.map(([first, ...moved]) => ({ type: "split", kept: [first], moved })),
    fc.constantFrom("sync", "undo"),
  );
  const property = fc.asyncProperty(
    fc.array(fc.tuple(fc.nat(1), action), { minLength: 15, maxLength: 25 }),
    async (turns) => {
      const project = await projectWith(TABLE);
      const tabs = [
        await openTab(project.owner, project),
        await openTab(await member(project.projectId, "annotator"), project),
      ];
      for (const [who, step] of turns) {
        if (step === "sync") await Promise.all(tabs.map((tab) => tab.sync()));
        else if (step !== "undo") tabs[who].queue(step);
        else if (tabs[who].replica.next("undo")) await tabs[who].undo();
      }
      for (const tab of [...tabs, ...tabs]) await tab.sync();
      const replayed = new Judgments();
      for (const { diff } of await readChanges(db(), { layerId: project.layerId })) replayed.apply(diff);
      const expected = stateOf(await stored(project.layerId));
      for (const judgments of [replayed, ...tabs.map((tab) => tab.replica.judgments)])
        expect(stateOf(judgments)).toEqual(expected);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 8 });
});
