import { isMainThread } from "node:worker_threads";
import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { requireDatabaseUrl } from "../config";
import { log } from "../log";
import { type Prisma, PrismaClient } from "./generated/client";

export type Transaction = Prisma.TransactionClient;

const LONGEST_TRANSACTION_MS = 10 * 60_000;

/** If a machine vanishes, the other end notices within about a minute, and not after hours with its locks still held. */
const KEEP_ALIVE = {
  keepAlive: true,
  keepAliveInitialDelayMillis: 30_000,
  options: "-c tcp_keepalives_idle=30 -c tcp_keepalives_interval=10 -c tcp_keepalives_count=3",
};

/** A few connections outlast a pause, since the click that follows would wait for each new one to start and sign in. */
const KEEP_OPEN = { min: isMainThread ? 4 : 1, allowExitOnIdle: true };

// Next bundles this module more than once, and all copies must share one pool.
const shared = globalThis as { etymonDatabase?: { pool: pg.Pool; prisma: PrismaClient } };

function connect() {
  const pool = new pg.Pool({
    connectionString: requireDatabaseUrl(),
    connectionTimeoutMillis: 30_000,
    ...KEEP_ALIVE,
    ...KEEP_OPEN,
  });
  // A connection that is lost while in use rejects its query. Its event, unheard, would end the process as well.
  pool.on("connect", (client) => client.on("error", () => {}));
  pool.on("error", (error) => log.warn(error, "An idle database connection failed"));
  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool),
    transactionOptions: { maxWait: 30_000, timeout: LONGEST_TRANSACTION_MS },
  });
  return { pool, prisma };
}

function connection() {
  shared.etymonDatabase ??= connect();
  return shared.etymonDatabase;
}

/** Connects on first use, since the launcher and the build load this module before there is a database. */
export const db = (): PrismaClient => connection().prisma;

/** The driver itself, for blobs and for reads of whole dictionaries, which Prisma would copy several times. */
export const pool = (): pg.Pool => connection().pool;

export async function disconnect(): Promise<void> {
  const open = shared.etymonDatabase;
  shared.etymonDatabase = undefined;
  await open?.prisma.$disconnect();
  await open?.pool.end();
}
