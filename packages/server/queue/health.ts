import { db } from "../database/client";

export const HEARTBEAT_MS = 5000;

export async function recordHeartbeat(workerId: string): Promise<void> {
  await db().$executeRaw`
    INSERT INTO "Heartbeat" VALUES (${workerId}, now()) ON CONFLICT ("workerId") DO UPDATE SET "seenAt" = now()`;
  await db().$executeRaw`DELETE FROM "Heartbeat" WHERE "seenAt" < now() - interval '1 hour'`;
}

export async function clearHeartbeat(workerId: string): Promise<void> {
  await db().heartbeat.deleteMany({ where: { workerId } });
}

/** A worker counts as up until it has missed three heartbeats, by the database's clock. */
export async function checkHealth(): Promise<{ database: boolean; worker: boolean }> {
  try {
    const seen = await db().$queryRaw<unknown[]>`
      SELECT 1 FROM "Heartbeat" WHERE "seenAt" > now() - ${3 * HEARTBEAT_MS} * interval '1 millisecond'`;
    return { database: true, worker: seen.length > 0 };
  } catch {
    return { database: false, worker: false };
  }
}
