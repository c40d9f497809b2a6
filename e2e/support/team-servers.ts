import { createDatabase } from "@etymon/server/testing/temporary-postgres";
import { Redis } from "ioredis";

const REDIS_DATABASES = 16;

/** Databases of a test's own on the servers that DATABASE_URL and REDIS_URL name, if they are set. */
export async function freshTeamServers() {
  const { DATABASE_URL, REDIS_URL } = process.env;
  if (!DATABASE_URL) return undefined;
  const redis = REDIS_URL ? await emptyRedisDatabase(REDIS_URL) : undefined;
  const database = await createDatabase(DATABASE_URL);
  return {
    environment: { DATABASE_URL: database.url, REDIS_URL: redis?.url },
    remove: () => Promise.all([database.drop(), redis?.drop()]),
  };
}

/** Only a database that was empty is used, so emptying it afterwards takes nothing of anyone's. */
async function emptyRedisDatabase(serverUrl: string) {
  const redis = new Redis(serverUrl);
  for (let number = REDIS_DATABASES - 1; number > 0; number--) {
    await redis.select(number);
    if ((await redis.dbsize()) > 0) continue;
    const url = new URL(serverUrl);
    url.pathname = String(number);
    return { url: url.href, drop: () => redis.flushdb().finally(() => redis.disconnect()) };
  }
  redis.disconnect();
  throw new Error("The Redis at REDIS_URL has no empty database for the tests.");
}
