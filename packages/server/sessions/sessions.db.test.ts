import { expect, test } from "vitest";
import { measureSession } from "../adjudication/report-agreement";
import { db } from "../database/client";
import { listChanges } from "../history/list-changes";
import { openLayer } from "../layers/open-layer";
import { changeRole } from "../members/change-role";
import { removeMember } from "../members/remove-member";
import { getProject } from "../projects/get-project";
import { member, openTab } from "../testing/projects";
import { projectWithRun, sessionIn } from "../testing/sessions";
import { endSession } from "./end-session";
import { getSession } from "./get-session";
import { handIn } from "./hand-in";
import { listShare } from "./list-share";
import { redealSession } from "./redeal-session";
import { stepOut } from "./step-out";

async function started(people?, options?) {
  const project = await projectWithRun();
  const session = await sessionIn(project, people, options);
  const address = { projectId: project.projectId, sessionId: session.sessionId };
  const board = async () =>
    (await getSession(project.owner, address)).seats.map(
      ({ name, status, progress }) => `${name} ${status} ${progress.judged}+${progress.waiting}`,
    );
  return { ...project, ...session, project, address, board };
}

const accept = (seat, i = 0) => seat.tab.give({ type: "accept", groups: [seat.items[i].members] });

test("a session takes a seeded sample of the chosen proposals, and its items outlive their run", async () => {
  const project = await projectWithRun();
  const drawn = async (options) => (await sessionIn(project, ["Coder A"], options)).items.map(({ members }) => members);
  expect(await drawn({ sample: 2, seed: 3 })).toEqual(await drawn({ sample: 2, seed: 3 }));
  expect(await drawn({ sample: 2, seed: 3 })).toHaveLength(2);
  const { members } = await db().proposal.findFirstOrThrow({ where: { runId: project.runId, number: 3 } });
  expect(await drawn({ proposals: [3, 99], sample: 5 })).toEqual([members]);

  const { sessionId, seats } = await sessionIn(project);
  await db().run.delete({ where: { id: project.runId } });
  expect(await listShare(seats[0].actor, { ...project, sessionId })).toHaveLength(4);
  expect(await getProject(seats[0].actor, project.projectId)).toMatchObject({ runId: null, level: "word" });
});

test("a session that cannot be dealt is refused with the reason, and leaves nothing behind", async () => {
  const { project, projectId, seats } = await started();
  await expect(sessionIn(project, ["Coder C"], { proposals: [] })).rejects.toThrow("No proposal");
  await expect(sessionIn(project, ["Coder C"], { overlap: 0.5 })).rejects.toThrow("Fewer people");
  await expect(sessionIn(project, [await member(projectId, "viewer")])).rejects.toThrow("Only annotators");
  await expect(sessionIn(project, ["Coder C", seats[0].actor])).rejects.toThrow("Coder A has not yet handed in");
  expect(await db().annotationSession.count({ where: { projectId } })).toBe(1);
});

test("of two sessions that start at once with the same person, one is refused", async () => {
  const project = await projectWithRun();
  const coderA = await member(project.projectId, "annotator");
  const outcomes = await Promise.allSettled([sessionIn(project, [coderA]), sessionIn(project, [coderA])]);
  expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
});

test("the board counts any verdict, and takes the pace from the time at work without the breaks", async () => {
  const { owner, address, seats, board } = await started();
  const [coderA] = seats;
  await accept(coderA);
  await coderA.tab.give({ type: "unsure", members: coderA.items[1].members });
  await coderA.tab.give({ type: "reject", members: coderA.items[2].members });
  await accept(seats[1]);
  expect(await board()).toEqual(["Coder A working 3+1", "Coder B working 1+3"]);

  for (const [i, seconds] of [0, 20, 86_400].entries()) {
    const where = { layerId: coderA.layerId, sequence: i + 1 };
    await db().change.updateMany({ where, data: { createdAt: new Date(seconds * 1000) } });
  }
  const session = await getSession(owner, address);
  expect(session.seats.map(({ progress }) => progress.secondsEach)).toEqual([(20 + 120) / 2, null]);
  expect(session.overall).toMatchObject({ complete: 1, short: 0 });
});

test("the board counts the items on which the shared work has decided meanwhile", async () => {
  const { owner, project, address, items } = await started();
  const decided = async () => (await getSession(owner, address)).overall.decided;
  expect(await decided()).toBe(0);
  const shared = await openTab(owner, project);
  await shared.give({ type: "accept", groups: [items[0].members.slice(0, 2)] });
  await shared.give({ type: "reject", members: items[1].members });
  await shared.give({ type: "unsure", members: items[2].members });
  expect(await decided()).toBe(2);
});

test("handing in freezes the layer, opens the project, and passes on what was left", async () => {
  const { projectId, layerId, address, seats, board } = await started(undefined, { overlap: 0 });
  const [coderA] = seats;
  await accept(coderA);
  await handIn(coderA.actor, address);
  await handIn(coderA.actor, address);
  expect(await board()).toEqual(["Coder A handedIn 1+0", "Coder B working 0+3"]);
  await expect(accept(coderA, 1)).rejects.toMatchObject({ name: "Forbidden" });
  expect(await getProject(coderA.actor, projectId)).toMatchObject({ seat: null, layerId });
  expect((await openLayer(coderA.actor, { projectId, layerId: coderA.layerId })).sequence).toBe(1);
});

test.for([
  ["removed from the project", (owner, projectId, id) => removeMember(owner, projectId, id)],
  ["made a viewer", (owner, projectId, id) => changeRole(owner, projectId, id, { role: "viewer" })],
])("the work of someone who is %s is dealt again, and their layer keeps their name", async ([, dismiss]) => {
  const { owner, projectId, seats, board } = await started(undefined, { overlap: 0 });
  await accept(seats[0]);
  await dismiss(owner, projectId, seats[0].actor.id);
  expect(await board()).toEqual(["Coder A closed 1+0", "Coder B working 0+3"]);
  const history = await listChanges(owner, { projectId, layerId: seats[0].layerId }, { skip: 0, take: 5 });
  expect(JSON.stringify(history)).toContain('"Coder A"');
});

test("someone who joins takes unjudged work, and nobody who may have read the verdicts joins blind", async () => {
  const { owner, projectId, address, seats, board } = await started();
  await accept(seats[0]);
  await accept(seats[0], 1);
  await redealSession(owner, address, { add: (await member(projectId, "annotator", "Coder C")).id });
  expect(await board()).toEqual(["Coder A working 2+2", "Coder B working 0+2", "Coder C working 0+2"]);
  await expect(redealSession(owner, address, { add: owner.id })).rejects.toThrow("cannot join a blind session");
  await handIn(seats[0].actor, address);
  await expect(redealSession(owner, address, { add: seats[0].actor.id })).rejects.toThrow("already taken part");
  await handIn(seats[1].actor, address);
  expect((await getSession(owner, address)).overall).toMatchObject({ short: 2 });
});

test.for([
  ["takes them out", ({ owner, address, seats }) => redealSession(owner, address, { remove: seats[0].actor.id })],
  ["ends the session", ({ owner, address }) => endSession(owner, address)],
])("edits that wait in someone's browser when a curator %s still count", async ([, close]) => {
  const session = await started();
  const { projectId, layerId, address, board } = session;
  const [coderA] = session.seats;
  coderA.tab.queue({ type: "accept", groups: [coderA.items[0].members] });
  await close(session);
  expect((await getProject(coderA.actor, projectId)).seat).toMatchObject({ recalled: true });
  await expect(openLayer(coderA.actor, { projectId, layerId })).rejects.toMatchObject({ name: "Blinded" });
  expect(await coderA.tab.sync()).toEqual([]);

  await handIn(coderA.actor, address);
  expect((await board())[0]).toBe("Coder A closed 1+0");
  await openLayer(coderA.actor, { projectId, layerId });
  await expect(accept(coderA, 1)).rejects.toMatchObject({ name: "Forbidden" });
});

test("verdicts that wait in someone's browser while their items are dealt to a colleague still count", async () => {
  const { owner, projectId, address, seats, board } = await started(["Coder A"]);
  const [coderA] = seats;
  coderA.tab.queue({ type: "accept", groups: coderA.items.map(({ members }) => members) });
  await redealSession(owner, address, { add: (await member(projectId, "annotator", "Coder C")).id });
  expect(await board()).toEqual(["Coder A working 0+2", "Coder C working 0+2"]);
  await coderA.tab.sync();
  await handIn(coderA.actor, address);
  expect(await board()).toEqual(["Coder A handedIn 4+0", "Coder C working 0+2"]);
  expect((await measureSession(address)).annotators[0].decided).toBe(4);
});

test("someone who has not come back to a closed share can be given another", async () => {
  const { project, owner, projectId, address, seats } = await started();
  await endSession(owner, address);
  const { sessionId } = await sessionIn(project, [seats[0].actor]);
  expect((await getProject(seats[0].actor, projectId)).seat).toMatchObject({ sessionId, recalled: false });
  await expect(accept(seats[0])).rejects.toMatchObject({ name: "Blinded" });
});

test("an owner who is blind can end the session, after which nobody is added", async () => {
  const project = await projectWithRun();
  const { owner, projectId, layerId } = project;
  const address = { projectId, sessionId: (await sessionIn(project, [owner, "Coder A"])).sessionId };
  await endSession(owner, address);
  expect(await getProject(owner, projectId)).toMatchObject({ seat: null, layerId });
  const add = (await member(projectId, "annotator")).id;
  await expect(redealSession(owner, address, { add })).rejects.toThrow("has ended");
});

test("in an open session people go between their own layer and the shared one", async () => {
  const { project, projectId, layerId, address, seats } = await started(undefined, {
    blind: false,
    hideConfidence: true,
  });
  const { actor } = seats[0];
  expect(await getProject(actor, projectId)).toMatchObject({ layerId, seat: null, waitingSeat: { name: "Pilot" } });
  await stepOut(actor, address, { away: false });
  expect(await getProject(actor, projectId)).toMatchObject({ layerId: seats[0].layerId, waitingSeat: null });
  expect((await listShare(actor, address))[0].confidence).toBeGreaterThan(0);
  expect(await (await openTab(actor, project)).give({ type: "unsure", members: [1, 2] })).toEqual([]);
  await expect(openLayer(actor, { projectId, layerId: seats[1].layerId })).rejects.toMatchObject({ name: "Forbidden" });
  await stepOut(actor, address, { away: true });
  expect(await getProject(actor, projectId)).toMatchObject({ layerId });
});
