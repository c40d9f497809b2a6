import { detect } from "@etymon/engine/pipeline/detect";
import { executeInline } from "@etymon/engine/pipeline/task";
import { expect, test } from "vitest";
import { db } from "../database/client";
import { sweepJobs } from "../queue/sweep-jobs";
import { openResources } from "../resources/open-resources";
import { finishedRun, openTab, projectWith, withUnitWorker } from "../testing/projects";
import { cancelRun } from "./cancel-run";
import { freezeInput } from "./freeze-input";
import { listProposals } from "./list-proposals";
import { listRuns } from "./list-runs";
import { performRun } from "./perform-run";
import { performUnit } from "./perform-unit";
import { startRun } from "./start-run";

const SETTINGS = { method: "general", level: "word", seed: 1 } as const;
const setsOf = async ({ owner, projectId }, runId) =>
  (await listProposals(owner, projectId, runId)).map((each) => each.members);

test("jobs of every stage give the sets that one thread gives, once, and leave no work behind", async () => {
  const project = await projectWith();
  const { id } = await startRun(project.owner, project.projectId, SETTINGS);
  const { request } = await freezeInput({ id, projectId: project.projectId }, SETTINGS);
  await withUnitWorker(() => Promise.all([performRun(id), performRun(id)]));
  await performRun(id);

  const { sets } = await detect(request, openResources(), executeInline);
  expect(sets.length).toBeGreaterThan(100);
  expect(await setsOf(project, id)).toEqual(sets.map(({ members }) => members.map((word) => word + 1)));
  await sweepJobs();
  expect(await db().artifact.count({ where: { runId: id, name: { startsWith: "work/" } } })).toBe(0);
});

test("a run that is taken up again computes no stored unit twice", async () => {
  const project = await projectWith();
  const id = await finishedRun(project.owner, project.projectId, SETTINGS);
  const sets = await setsOf(project, id);
  await db().proposal.deleteMany({ where: { runId: id } });
  await db().run.update({ where: { id }, data: { status: "running" } });
  await performRun(id);
  expect(await setsOf(project, id)).toEqual(sets);
});

test("a cancelled run stops, shows no proposals, and makes way for another", async () => {
  const { owner, projectId } = await projectWith();
  const { id } = await startRun(owner, projectId, SETTINGS);
  await expect(startRun(owner, projectId, SETTINGS)).rejects.toThrow("already under way");
  await withUnitWorker(
    () => performRun(id),
    (job) => cancelRun(owner, projectId, id).then(() => performUnit(job)),
  );
  expect(await listRuns(owner, projectId)).toMatchObject([{ status: "cancelled", summary: null }]);
  expect(await db().proposal.count({ where: { runId: id } })).toBe(0);
  await finishedRun(owner, projectId);
});

test("a new run keeps accepted sets together and a rejected pair apart", async () => {
  const project = await projectWith();
  const sets = await setsOf(project, await finishedRun(project.owner, project.projectId, SETTINGS));
  const rejected = sets.find((set) => set.length === 2)!;
  const [a, b] = sets.filter((set) => set.length === 5);
  const accepted = [a[0], b[1]];
  const tab = await openTab(project.owner, project);
  await tab.give({ type: "reject", members: rejected });
  await tab.give({ type: "accept", groups: [accepted] });

  const again = await setsOf(project, await finishedRun(project.owner, project.projectId, SETTINGS));
  const holding = (group) => again.filter((set) => group.every((entry) => set.includes(entry))).length;
  expect([holding(rejected), holding(accepted)]).toEqual([0, 1]);
});

test("a project of wordlists is compared within concepts", async () => {
  const rows = ["DOCULECT FORM CONCEPT", "A mano hand", "B manu hand", "B mano hand", "C mano mane"];
  const project = await projectWith(rows.join("\n").replaceAll(" ", "\t"));
  const id = await finishedRun(project.owner, project.projectId, { method: "auto" });
  expect(await setsOf(project, id)).toEqual([[1, 2, 3]]);
  expect(await listRuns(project.owner, project.projectId)).toMatchObject([{ settings: { scope: "concept" } }]);
});
