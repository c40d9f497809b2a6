// A team server whose processes share nothing but a PostgreSQL and a Redis, which the tests start and break.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryPostgres } from "@etymon/server/testing/temporary-postgres";
import { expect } from "@playwright/test";
import { hold, PATIENTLY, shareEtymon } from "./steps/recovery";
import { hasRedis, TemporaryRedis } from "./support/temporary-redis";

let postgres: Awaited<ReturnType<typeof temporaryPostgres>>;
let redis: TemporaryRedis;

const test = shareEtymon(async (home) => {
  [postgres, redis] = await Promise.all([temporaryPostgres(), TemporaryRedis.start()]);
  const vectors = join(home, "words.vec");
  writeFileSync(vectors, "fire 1 0 0\nburn 0.9 0.1 0\nwater 0 1 0\nrain 0 0.9 0.1\nstone 0 0 1\n");
  return { DATABASE_URL: postgres.url, REDIS_URL: redis.url, ETYMON_VECTORS: vectors, PGAPPNAME: "first" };
});
test.skip(!hasRedis() && !process.env.CI, "There is no redis-server on PATH.");
test.afterAll(() => Promise.all([postgres.stop(), redis.stop()]));

test("a second worker, without the first's folder or vectors, shares a run and changes no set", async ({
  shared: { etymon, gates, make },
}) => {
  const run = await make.run();
  await hold(gates, [[run, "run featurizes"]]);
  const elsewhere = join(etymon.home, "another machine");
  const second = etymon.run(["worker"], { PGAPPNAME: "second", ETYMON_HOME: elsewhere, ETYMON_VECTORS: elsewhere });
  const working = async () => (await gates.held()).map(({ client }) => client).sort();
  await expect.poll(working, PATIENTLY).toEqual(["first", "second"]);
  await gates.open();
  await run.isWhole();
  expect((await run.project.latestRun()).summary.vectors).toBe("words.vec");
  expect(existsSync(elsewhere)).toBe(false);
  expect(await second.stop()).toBe(0);
});

test("Redis is emptied during a run, with jobs under way and jobs waiting", async ({ shared: { gates, make } }) => {
  const [run, first, second] = [await make.run(), await make.import(), await make.import()];
  await hold(gates, [
    [run, "run classifies"],
    [first, "import writes"],
  ]);
  await second.start();
  await redis.empty();
  await gates.open();
  for (const work of [run, first, second]) await work.isWhole();
});

test("while Redis is stopped edits are saved and jobs are taken, and the jobs are done when it is back", async ({
  shared: { gates, make },
}) => {
  const [run, imported] = [await make.run(), await make.import()];
  const reviewing = await make.edits();
  await hold(gates, [[run, "run classifies"]]);
  await redis.stop();
  await gates.open();
  await imported.start();
  await reviewing.start();
  expect(await reviewing.answer()).toBe("acknowledged");
  for (const work of [run, imported]) await work.isUnseen();

  await redis.restart();
  for (const work of [run, imported]) await work.isWhole();
});

test("a worker's check passes only while one is up on this machine", async ({ shared: { etymon } }) => {
  expect(await etymon.run(["worker", "--check"]).ended).toBe(0);
  await etymon.stop();
  const check = etymon.run(["worker", "--check"]);
  expect([await check.ended, check.output]).toEqual([1, expect.stringContaining("No worker on this machine")]);
});
