import { Judgments } from "@etymon/judgments/judgments";
import { stateOf } from "@etymon/judgments/testing/editor";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { db, pool } from "../database/client";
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

test("a collision names its author however much the tab has heard since, and one with a separation is one too", async () => {
  const project = await projectWith(TABLE);
  const mine = await openTab(project.owner, project);
  mine.queue(accept([1, 2]));
  await (await openTab(await member(project.projectId, "annotator", "Student"), project)).give({
    type: "reject",
    members: [1, 2],
  });
  mine.replica.receive(await readChanges(db(), { layerId: project.layerId }), []);
  expect(await mine.sync()).toEqual([{ reason: "changed", entries: [1, 2], by: ["Student"] }]);
});

describe("an acceptance in bulk", () => {
  const pairs = Array.from({ length: 300 }, (_, i) => [2 * i + 1, 2 * i + 2]);
  async function start() {
    const project = await projectWith(
      `DOCULECT\tFORM\tGLOSS\n${pairs
        .flat()
        .map((id) => `L${id % 2}\tpata\t${id}`)
        .join("\n")}`,
    );
    const theirs = await openTab(await member(project.projectId, "annotator"), project);
    return { project, theirs, mine: await openTab(project.owner, project) };
  }
  async function expectAllButFirst({ project, mine }) {
    const judgments = await stored(project.layerId);
    expect([judgments.rows.sets.size, judgments.verdictsOn("word", [1, 2])[0].outcome]).toEqual([299, "unsure"]);
    expect(stateOf(mine.replica.judgments)).toEqual(stateOf(judgments));
    expect(await mine.undo()).toEqual([]);
    expect((await stored(project.layerId)).rows.sets.size).toBe(0);
  }

  test("leaves out what a colleague has decided meanwhile, and is stored once if it is sent twice", async () => {
    const { project, mine, theirs } = await start();
    mine.queue(accept(...pairs));
    await theirs.give({ type: "unsure", members: [1, 2] });
    expect(await Promise.all([mine.sync(), mine.sync()])).toEqual([[], []]);
    await expectAllButFirst({ project, mine });
  });

  /** Sends the waiting edit, holds it at a lock that `blocking` takes, and lets a colleague act meanwhile. */
  async function overtaken(mine, blocking, meanwhile) {
    const blocker = await pool().connect();
    await blocker.query(`BEGIN; ${blocking}`);
    const bulk = mine.sync();
    const waiting = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
    await expect.poll(async () => (await pool().query(waiting)).rowCount, { timeout: 20_000 }).toBe(1);
    expect(await meanwhile()).toEqual([]);
    await blocker.query("COMMIT").finally(() => blocker.release());
    return bulk;
  }
  const lastEntry = ({ projectId }) =>
    `SELECT FROM "Entry" WHERE "projectId" = '${projectId}' AND "id" = 600 FOR UPDATE`;

  test("lets a colleague save while its rows are written, even on one of its own groups", async () => {
    const { project, mine, theirs } = await start();
    mine.queue(accept(...pairs));
    const doubt = () => theirs.give({ type: "unsure", members: [1, 2] });
    expect(await overtaken(mine, lastEntry(project), doubt)).toEqual([]);
    await expectAllButFirst({ project, mine });
  });

  test("is undone and redone while colleagues save, and never over what they have done", async () => {
    const { project, mine, theirs } = await start();
    const redo = () => mine.queue({ type: "revert", intent: "redo", commandId: mine.replica.next("redo").commandId });
    await mine.give(accept(...pairs.slice(1)));
    await mine.undo();
    await theirs.sync();
    redo();
    expect(await overtaken(mine, lastEntry(project), () => theirs.give(accept([1, 2])))).toEqual([]);
    expect((await stored(project.layerId)).rows.sets.size).toBe(300);

    await mine.undo();
    await theirs.sync();
    redo();
    const refusals = await overtaken(mine, lastEntry(project), () => theirs.give(accept([3, 6])));
    expect(refusals).toMatchObject([{ reason: "changed", by: ["annotator"] }]);
    const [judgments, replayed] = [await stored(project.layerId), new Judgments()];
    for (const { diff } of await readChanges(db(), { layerId: project.layerId })) replayed.apply(diff);
    expect([judgments.rows.sets.size, stateOf(replayed)]).toEqual([2, stateOf(judgments)]);
  });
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
    fc.constantFrom("sync", "undo", "hear"),
    group.map((members) => ({ type: "unsure", members })),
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
        else if (step === "hear") {
          // As from a stream: changes that may be known already, or come before their turn.
          const changes = await readChanges(db(), { layerId: project.layerId }, 2);
          tabs[who].replica.receive(changes.reverse(), []);
          await tabs[1 - who].sync();
        } else if (step !== "undo") tabs[who].queue(step);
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
