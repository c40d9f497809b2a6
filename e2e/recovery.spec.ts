// The promises of docs/recovery.md, tested by breaking the real processes of one laptop's Etymon, again and again.
import { withConnection } from "@etymon/server/database/with-connection";
import type { Gate } from "@etymon/server/testing/gates";
import { expect } from "@playwright/test";
import { hold, PATIENTLY, reached, type Shared, shareEtymon, type Work } from "./steps/recovery";
import { call } from "./support/api";
import { childOf, descendants, killChild, POSTGRES, stillAlive, WEB, WORKER } from "./support/processes";

const test = shareEtymon(async () => ({ ETYMON_VECTORS: "none" }));
test.skip(process.platform === "win32", "These tests use ps and signals.");

/** Holds each piece of work at its stage, lets the fault come, and expects all to end as if it had not. */
async function survives({ etymon, gates }: Shared, places: [Work, Gate][], fault: () => Promise<unknown>) {
  await hold(gates, places);
  await fault();
  await expect.poll(etymon.health, PATIENTLY).toBe(200);
  await gates.open();
  for (const [work] of places) await work.isWhole();
}

test("the worker is killed at each stage of every kind of job", async ({ shared: { etymon, gates, make } }) => {
  const jobs = [];
  for (const kind of ["run", "import", "export", "reimport", "respelling", "evaluation"]) jobs.push(await make[kind]());
  const placesAt = (round) => jobs.flatMap((job) => (job.stages[round] ? [[job, job.stages[round]]] : []));
  await hold(gates, placesAt(0));
  for (let round = 1; placesAt(round - 1).length; round++) {
    await killChild(etymon, WORKER);
    const stages = placesAt(round).map(([, stage]) => stage);
    await gates.close(stages);
    await reached(gates, stages);
    for (const [job] of placesAt(round)) await job.isUnseen();
  }
  for (const job of jobs) await job.isWhole();
});

test("a job that has been cut off five times fails at the sixth, and says why", async ({ shared }) => {
  const { etymon, gates, make } = shared;
  const imported = await make.import();
  await hold(gates, [[imported, "import writes"]]);
  const fiveTimes = "UPDATE bullmq.job SET stalled_count = 5 WHERE queue = 'import'";
  await withConnection(etymon.databaseUrl, (client) => client.query(fiveTimes));
  await killChild(etymon, WORKER);
  await gates.open();
  await expect
    .poll(() => imported.project.ask("/imports"), PATIENTLY)
    .toMatchObject([{ error: { en: expect.stringContaining("may lack memory") }, canRetry: true }]);
  await imported.isUnseen();
});

for (const stage of ["edit writes", "edit commits"] as const) {
  test(`the web server is killed while an ${stage}`, async ({ shared }) => {
    const { etymon, make } = shared;
    await survives(shared, [[await make.edits(), stage]], () => killChild(etymon, WEB));
  });
}

const busyDay = async ({ make }: Shared): Promise<[Work, Gate][]> => [
  [await make.edits(), "edit commits"],
  [await make.import(), "import writes"],
  [await make.run(), "run classifies"],
  [await make.export(), "export writes"],
];

test("PostgreSQL is killed during edits and jobs, and no other process ends", async ({ shared }) => {
  const { etymon, api } = shared;
  const others = [WORKER, WEB].map((child) => childOf(etymon, child));
  const places = await busyDay(shared);
  const LOST = / 503 .*connection to the database was lost/;
  await survives(shared, places, async () => {
    // A paused launcher cannot start it again before we have looked.
    etymon.server.signal("SIGSTOP");
    try {
      await killChild(etymon, POSTGRES);
      expect(await places[0][0].answer()).toMatch(LOST);
      await expect(async () => expect(call(api, "/account/tokens")).rejects.toThrow(LOST)).toPass({ timeout: 15_000 });
    } finally {
      etymon.server.signal("SIGCONT");
    }
  });
  expect(stillAlive(others)).toHaveLength(2);
});

test("the launcher is killed during edits and jobs", async ({ shared }) => {
  const { etymon } = shared;
  await survives(shared, await busyDay(shared), () => etymon.restart("SIGKILL"));
});

test("Ctrl-C during a run stops everything, and the next start finishes the run", async ({ shared }) => {
  const { etymon, make } = shared;
  await survives(shared, [[await make.run(), "run clusters"]], async () => {
    const children = descendants(etymon.server.pid);
    expect(await etymon.server.stop()).toBe(0);
    await expect.poll(() => stillAlive(children)).toEqual([]);
    await etymon.start();
  });
});

test("a full disk is named, and the work can be tried again", async ({ shared: { gates, make } }) => {
  const [edits, imported, run] = [await make.edits(), await make.import(), await make.run()];
  await gates.close(["edit commits", "import writes", "run classifies"], "full");
  const jobs = { "/imports": imported, "/runs": run };
  const latest = async (list) => (await jobs[list].project.ask(list))[0];
  for (const work of [edits, imported, run]) await work.start();
  expect(await edits.answer()).toMatch(/ 507 .*disk.*is full/);
  for (const list of Object.keys(jobs)) {
    await expect.poll(async () => (await latest(list)).error?.en ?? "", PATIENTLY).toMatch(/disk.*is full/);
  }
  for (const work of [edits, imported, run]) await work.isUnseen();

  await gates.open();
  for (const [list, { project }] of Object.entries(jobs))
    await project.ask(`${list}/${(await latest(list)).id}/retry`, {});
  for (const work of [edits, imported, run]) await work.isWhole();
});
