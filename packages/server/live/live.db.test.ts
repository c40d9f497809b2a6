import { expect, onTestFinished, test } from "vitest";
import { Blinded } from "../access/errors";
import { resetPasswordOf } from "../accounts/administer";
import { db, pool } from "../database/client";
import { openLayer } from "../layers/open-layer";
import { syncLayer } from "../layers/sync-layer";
import { changeRole } from "../members/change-role";
import { removeMember } from "../members/remove-member";
import { finishedRun, importText, member, openTab, projectWith } from "../testing/projects";
import { projectWithRun, sessionIn } from "../testing/sessions";
import { followLayer } from "./follow-layer";

const TABLE = `DOCULECT\tFORM\tGLOSS\n${[..."ptkbdgmn"].map((c, i) => `L${i % 2}\t${c}ata\tword`).join("\n")}`;
const SOON = { timeout: 10_000 };

/** Signs in and opens a stream, whose events are collected by name. */
async function follow(actor, { projectId, layerId }) {
  const sessionId = crypto.randomUUID();
  await db().session.create({
    data: { id: sessionId, token: sessionId, userId: actor.id, expiresAt: new Date(Date.now() + 1e6) },
  });
  const closing = new AbortController();
  onTestFinished(() => closing.abort());
  const body = await followLayer(actor, { projectId, layerId }, { sessionId, signal: closing.signal });
  const events = { ready: [], changes: [], presence: [], project: [] };
  const ended = (async () => {
    for await (const chunk of body) {
      for (const [, name, data] of Buffer.from(chunk)
        .toString()
        .matchAll(/^event: (.*)\ndata: (.*)$/gm)) {
        events[name].push(JSON.parse(data));
      }
    }
  })();
  return { events, ended, sessionId, sequences: () => events.changes.flat().map((change) => change.sequence) };
}

function tabOf(actor, address) {
  const tabId = crypto.randomUUID();
  return async (wanted: number[], more = {}) => {
    const whereabouts = { tabId, spot: `word ${wanted[0]}`, wanted: wanted.map((entry) => `word ${entry}`), ...more };
    const { present } = await syncLayer(actor, address, { since: 0, edits: [], whereabouts });
    return present
      .filter(({ id }) => id === actor.id)
      .flatMap(({ claims }) => claims.map((spot) => Number(spot.slice(5))));
  };
}

test("a stream carries each change of its layer once and in order, and nothing of another's", async () => {
  const [project, other] = [await projectWith(TABLE), await projectWith(TABLE)];
  const [stream, elsewhere] = [
    await follow(await member(project.projectId, "viewer"), project),
    await follow(other.owner, other),
  ];
  const watcher = await openTab(project.owner, project);
  const tabs = await Promise.all([1, 2, 3, 4].map(() => openTab(project.owner, project)));
  await Promise.all(tabs.map((tab, i) => tab.give({ type: "accept", groups: [[2 * i + 1, 2 * i + 2]] })));
  await tabs[0].give({ type: "annotate", set: { level: "word", member: 1 }, notes: "two\n\nlines" });
  await expect.poll(stream.sequences, SOON).toEqual([1, 2, 3, 4, 5]);
  watcher.replica.receive(stream.events.changes.flat(), []);
  expect(watcher.replica.judgments.setOf("word", 2).notes).toBe("two\n\nlines");
  expect(elsewhere.events).toEqual({ ready: [null], changes: [], presence: [], project: [] });
});

test.for([
  ["a removal", ({ project, student }) => removeMember(project.owner, project.projectId, student.id)],
  ["signing out", ({ stream }) => db().session.delete({ where: { id: stream.sessionId } })],
  [
    "a password reset",
    async ({ student }) => resetPasswordOf((await db().user.findUnique({ where: { id: student.id } })).email),
  ],
  ["the start of a blind session", ({ project, student }) => sessionIn(project, [student])],
])("%s ends the person's stream before the next change, and nobody else's", async ([, act]) => {
  const project = await projectWithRun();
  const student = await member(project.projectId, "annotator");
  const [stream, own] = [await follow(student, project), await follow(project.owner, project)];
  const tab = await openTab(project.owner, project);
  await act({ project, student, stream });
  await tab.give({ type: "accept", groups: [[1, 2]] });
  await stream.ended;
  await expect.poll(own.sequences, SOON).toEqual([1]);
  expect(stream.sequences()).toEqual([]);
});

test("a stream tells of a new role, an import and a finished run", async () => {
  const project = await projectWith(TABLE);
  const { owner, projectId } = project;
  const student = await member(projectId, "annotator");
  const { events } = await follow(student, project);
  for (const act of [
    () => changeRole(owner, projectId, student.id, { role: "viewer" }),
    () => importText(owner, projectId, TABLE.replaceAll("ata", "iti")),
    () => finishedRun(owner, projectId),
  ]) {
    events.project.length = 0;
    await act();
    await expect.poll(() => events.project.length, SOON).toBeGreaterThan(0);
  }
});

test("someone who annotates blind hears nothing of another's changes or whereabouts", async () => {
  const project = await projectWithRun();
  const { seats } = await sessionIn(project);
  const [coderA, coderB] = seats.map(({ layerId }) => ({ projectId: project.projectId, layerId }));
  const stream = await follow(seats[0].actor, coderA);
  await expect(follow(seats[0].actor, coderB)).rejects.toThrow(Blinded);
  await tabOf(seats[1].actor, coderB)([1, 4]);
  await seats[1].tab.give({ type: "accept", groups: [[1, 2]] });
  expect(await tabOf(seats[0].actor, coderA)([1, 4])).toEqual([1, 4]);
  await expect.poll(() => stream.events.presence.length, SOON).toBe(1);
  expect([stream.events.presence[0].map(({ name }) => name), stream.sequences()]).toEqual([["Coder A"], []]);
});

test("when the listener's connection is cut its streams end, and new ones work", async () => {
  const project = await projectWith(TABLE);
  const first = await follow(project.owner, project);
  await pool().query(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'etymon listener'",
  );
  await first.ended;
  const second = await follow(project.owner, project);
  await (await openTab(project.owner, project)).give({ type: "unsure", members: [1, 2] });
  await expect.poll(second.sequences, SOON).toEqual([1]);
});

test("people who want the same sets at once get different ones, and colleagues hear of it", async () => {
  const project = await projectWith(TABLE);
  const { events } = await follow(project.owner, project);
  const people = await Promise.all(["A", "B", "C", "D"].map((name) => member(project.projectId, "annotator", name)));
  const granted = await Promise.all(people.map((person) => tabOf(person, project)([1, 2, 3, 4, 5, 6, 7])));
  expect(granted.flat().sort()).toEqual([1, 2, 3, 4, 5, 6, 7]);
  await expect.poll(() => events.presence.at(-1)?.map(({ name }) => name), SOON).toEqual(["A", "B", "C", "D"]);
});

test("a set is free again once its holder moves on, leaves or falls silent; one's own tabs and viewers hold up nobody", async () => {
  const project = await projectWith(TABLE);
  const student = await member(project.projectId, "annotator");
  const [mine, theirs] = [tabOf(project.owner, project), tabOf(student, project)];
  expect(await tabOf(await member(project.projectId, "viewer"), project)([1, 2])).toEqual([]);
  expect([await theirs([1, 2]), await mine([1, 2, 3])]).toEqual([[1, 2], [3]]);
  expect([await theirs([2, 3, 4]), await mine([1, 2])]).toEqual([[2, 4], [1]]);
  await theirs([2], { leaving: true });
  expect(await mine([1, 2])).toEqual([1, 2]);
  expect(await tabOf(project.owner, project)([1, 2])).toEqual([1, 2, 1, 2]);
  await db().presence.updateMany({ data: { expiresAt: new Date(Date.now() - 1000) } });
  expect(await theirs([1, 2])).toEqual([1, 2]);
  expect((await openLayer(project.owner, project)).present.map(({ id }) => id)).toEqual([student.id]);
});
