import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { requireDatabaseUrl } from "../config";
import { log } from "../log";
import { type Prisma, PrismaClient } from "./generated/client";

export type Transaction = Prisma.TransactionClient;

const LONGEST_TRANSACTION_MS = 10 * 60_000;

// Next bundles this module more than once, and all copies must share one pool.
const shared = globalThis as { etymonDatabase?: { pool: pg.Pool; prisma: PrismaClient } };

function connect() {
  const pool = new pg.Pool({ connectionString: requireDatabaseUrl(), connectionTimeoutMillis: 30_000 });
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
