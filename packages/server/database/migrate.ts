import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@etymon/engine/input-error";
import { runMigrations, SchemaVersionMismatchError } from "bullmq";
import type pg from "pg";
import { readConfig } from "../config";
import { packagePath } from "../paths";
import { withConnection } from "./with-connection";

interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

/** The lock and the table are those of `prisma migrate`, so that its commands accept the result. */
const PRISMA_LOCK = 72707369;
const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

const TOO_NEW = "The database was last used by a newer Etymon than this one. Upgrade Etymon to open it.";

/**
 * Brings the database up to date, without Prisma's native engine, which an offline machine cannot download.
 * Any number of processes may call it at once.
 */
export async function migrate(
  databaseUrl: string,
  { folder = packagePath("prisma", "migrations"), queueOnPostgres = !readConfig().redisUrl } = {},
): Promise<void> {
  let connected = false;
  await withConnection(databaseUrl, async (client) => {
    connected = true;
    // Closing the session releases the lock, and rolls back a migration that failed.
    await client.query("SELECT pg_advisory_lock($1)", [PRISMA_LOCK]);
    await requireUtf8(client);
    await client.query(CREATE_HISTORY);
    for (const migration of await pendingMigrations(client, readMigrations(folder))) await apply(client, migration);
    if (queueOnPostgres) await runMigrations(client);
  }).catch((error) => {
    if (error instanceof SchemaVersionMismatchError) throw new InputError(TOO_NEW);
    if (connected) throw error;
    throw new InputError(`Cannot connect to the PostgreSQL at DATABASE_URL: ${error.message || error.code}.`);
  });
}

async function requireUtf8(client: pg.Client): Promise<void> {
  const encoding = (await client.query("SHOW server_encoding")).rows[0].server_encoding;
  if (encoding === "UTF8") return;
  throw new InputError(`The database's encoding is ${encoding}. Etymon needs one created with ENCODING 'UTF8'.`);
}

function readMigrations(folder: string): Migration[] {
  const names = readdirSync(folder, { withFileTypes: true }).flatMap((item) => (item.isDirectory() ? item.name : []));
  return names.sort().map((name) => {
    const sql = readFileSync(join(folder, name, "migration.sql"), "utf8");
    return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
  });
}

async function pendingMigrations(client: pg.Client, migrations: Migration[]): Promise<Migration[]> {
  const { rows: applied } = await client.query<Omit<Migration, "sql">>(
    "SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL",
  );
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) throw new InputError(TOO_NEW);
    if (known.checksum !== checksum) {
      throw new InputError(
        `The database was made by a build of Etymon whose migration ${name} differs from this one's. ` +
          "Open it with that build, or start afresh with another ETYMON_HOME or DATABASE_URL.",
      );
    }
  }
  return migrations.filter((migration) => !applied.some(({ name }) => name === migration.name));
}

async function apply(client: pg.Client, { name, sql, checksum }: Migration): Promise<void> {
  await client.query("BEGIN");
  await client.query(sql);
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES (gen_random_uuid(), $1, $2, clock_timestamp(), 1)`,
    [checksum, name],
  );
  await client.query("COMMIT");
}
