// The launcher's promises, tested by breaking the real processes of the built command.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { dirname, join } from "node:path";
import { withConnection } from "@etymon/server/database/with-connection";
import { freePort } from "@etymon/server/launcher/free-port";
import { clusterId } from "@etymon/server/postgres/cluster";
import { childOf, descendants, killChild, POSTGRES, POSTGRES_WATCHER, stillAlive } from "./support/processes";
import { expect, laptopTest as test } from "./support/test";
import type { Workbench } from "./support/workbench";

test.skip(process.platform === "win32", "These tests use ps and signals.");

const postgresFile = (laptop: Workbench, ...path: string[]) => join(laptop.home, "postgres", ...path);
const portOf = (laptop: Workbench) => Number(laptop.environment.PORT);

function query(laptop: Workbench, sql: string) {
  return withConnection(laptop.databaseUrl, async (client) => (await client.query(sql)).rows);
}

const saveWord = (laptop: Workbench) => query(laptop, "CREATE TABLE kept AS SELECT 'ɬka̰ka̰' AS form");
const expectWordKept = async (laptop: Workbench) =>
  expect(await query(laptop, "TABLE kept")).toEqual([{ form: "ɬka̰ka̰" }]);

async function refusal(laptop: Workbench, args: string[], environment = {}) {
  const command = laptop.run(args, environment);
  expect(await command.ended).toBe(1);
  expect(command.output).not.toMatch(/^\s+at /m);
  return command.output;
}

test("Ctrl-C stops everything, with a request still open, and the next start has the data", async ({ laptop }) => {
  await laptop.start();
  expect(await laptop.health()).toBe(200);
  expect(laptop.setupLink).toContain(`${laptop.url}/setup`);
  const settings = "SELECT current_setting('listen_addresses') tcp, current_setting('unix_socket_directories') unix";
  expect(await query(laptop, settings)).toEqual([{ tcp: "127.0.0.1", unix: "" }]);
  await saveWord(laptop);

  const request = connect(portOf(laptop), "127.0.0.1").on("error", () => {});
  await new Promise((resolve) => request.write("GET /api/health HTTP/1.1\r\n", resolve));
  const children = descendants(laptop.server.pid);
  expect(await laptop.server.stop()).toBe(0);
  await expect.poll(() => stillAlive(children)).toEqual([]);
  expect(laptop.output).not.toContain("unexpectedly");

  await laptop.start();
  await expectWordKept(laptop);
});

test("nothing outlives a killed launcher, here with the embedded PostgreSQL", async ({ laptop }) => {
  laptop.environment.ETYMON_POSTGRES = "embedded";
  await laptop.start();
  await saveWord(laptop);
  const children = descendants(laptop.server.pid);
  await laptop.server.stop("SIGKILL");
  await expect.poll(() => stillAlive(children)).toEqual([]);

  // With no setting, it finds the version that made the data, whichever others are installed.
  laptop.environment.ETYMON_POSTGRES = undefined;
  await laptop.start();
  await expectWordKept(laptop);
});

test("a PostgreSQL that outlived its launcher is stopped at the next start", async ({ laptop }) => {
  await laptop.start();
  await saveWord(laptop);
  const orphan = [childOf(laptop, POSTGRES)];
  await killChild(laptop, POSTGRES_WATCHER);
  await laptop.server.stop("SIGKILL");
  expect(stillAlive(orphan)).toHaveLength(1);

  await laptop.start();
  expect(stillAlive(orphan)).toEqual([]);
  await expectWordKept(laptop);
});

test("after a power cut, a program that now has PostgreSQL's process ID is left alone", async ({ laptop }) => {
  await laptop.start();
  await saveWord(laptop);
  laptop.server.signal("SIGSTOP");
  await killChild(laptop, POSTGRES_WATCHER);
  await killChild(laptop, POSTGRES);
  await laptop.server.stop("SIGKILL");

  const bystander = spawn(process.execPath, ["--eval", "process.stdin.resume()"]);
  const lockFile = postgresFile(laptop, "data", "postmaster.pid");
  writeFileSync(lockFile, readFileSync(lockFile, "utf8").replace(/^\d+/, String(bystander.pid)));
  await laptop.start();
  await expectWordKept(laptop);
  bystander.stdin.end();
  expect([bystander.exitCode, bystander.signalCode]).toEqual([null, null]);
});

test("a second launcher on the same home says where the first is, and harms nothing", async ({ laptop }) => {
  await laptop.start();
  const postgres = childOf(laptop, POSTGRES);
  for (const PORT of [portOf(laptop), await freePort()]) {
    expect(await refusal(laptop, ["serve"], { PORT })).toContain(
      `already running on ${laptop.home}. Open ${laptop.url}`,
    );
  }
  laptop.server.signal("SIGSTOP");
  expect(await refusal(laptop, ["serve"]).finally(() => laptop.server.signal("SIGCONT"))).toContain("Ctrl-Z");
  expect(childOf(laptop, POSTGRES)).toEqual(postgres);
  expect(await laptop.health()).toBe(200);
});

test("a copy of a running home starts without stopping the original's PostgreSQL", async ({ laptop }) => {
  await laptop.start();
  const postgres = childOf(laptop, POSTGRES);
  const copy = join(laptop.home, "a copy");
  mkdirSync(copy);
  execFileSync("cp", ["-Rp", postgresFile(laptop), copy]);
  await laptop.run(["serve"], { ETYMON_HOME: copy, PORT: String(await freePort()) }).printed("is running at");
  expect(childOf(laptop, POSTGRES)).toEqual(postgres);
});

test("data from a newer Etymon, or from a PostgreSQL that is gone, is refused, and a backup is the way on", async ({
  laptop,
}) => {
  await laptop.start();
  const backupOf = (id, year) => join(laptop.home, "backups", `automatic-${id}-${year}-01-01T00.00.00Z.etymon.zip`);
  const backup = backupOf(clusterId(laptop.home), 2027);
  mkdirSync(dirname(backup));
  writeFileSync(backupOf("0123abcd", 2028), "Another installation's");
  expect(await laptop.run(["backup", backup]).ended).toBe(0);
  await query(
    laptop,
    "INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('', '', '9999_later', now())",
  );
  await laptop.stop();
  expect(await refusal(laptop, ["serve"])).toContain("newer Etymon");
  writeFileSync(postgresFile(laptop, "data", "PG_VERSION"), "99\n");
  const message = await refusal(laptop, ["serve"]);
  expect(message).toContain("PostgreSQL 99, which made this data, was not found");
  expect(message).toContain(`etymon restore "${backup}"`);
  const restore = laptop.run(["restore", backup]);
  expect([await restore.ended, restore.output]).toEqual([0, expect.stringContaining("postgres.old-")]);
  await laptop.start();
  expect(readdirSync(laptop.home).filter((name) => name.startsWith("postgres"))).toHaveLength(2);
});

test("a port in use and settings that cannot work are named", async ({ laptop }) => {
  const other = createServer().listen(portOf(laptop), "127.0.0.1");
  await once(other, "listening");
  expect(await refusal(laptop, ["serve"]).finally(() => other.close())).toContain(`Port ${portOf(laptop)} is in use`);
  expect(await refusal(laptop, ["serve"], { PORT: "http" })).toContain("PORT must be a number");
  expect(await refusal(laptop, ["serve", "--no-worker"])).toContain("needs DATABASE_URL");
  expect(await refusal(laptop, ["worker"])).toContain("Set DATABASE_URL");
});
