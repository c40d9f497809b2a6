// The backups that Etymon takes of a private database, which nobody else looks after.
import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@etymon/engine/input-error";
import type { Config } from "../config";
import { withConnection } from "../database/with-connection";
import { clusterId } from "../postgres/cluster";
import { saveArchive } from "./save-archive";

type Folders = Pick<Config, "home" | "backups">;

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
/** The latest of so many hours, days and weeks are kept. Only those with a backup count, so a long pause loses none. */
const KEPT = [
  { period: HOUR_MS, count: 6 },
  { period: 24 * HOUR_MS, count: 7 },
  { period: 7 * 24 * HOUR_MS, count: 8 },
];

export const backupName = (kind: string, time: Date) =>
  `${kind}-${time.toISOString().slice(0, 19).replaceAll(":", ".")}Z.etymon.zip`;

/** Installations may share a folder, as one that was restored does with the original, so each has names of its own. */
const ownKind = (home: string) => `automatic-${clusterId(home)}`;

async function listOwnBackups({ home, backups }: Folders) {
  const own = ownKind(home);
  await mkdir(backups, { recursive: true, mode: 0o700 });
  return (await readdir(backups)).flatMap((name) => {
    const [, kind, time, part] = /^(automatic-\w{8})-(.{20})\.etymon\.zip(\.part)?$/.exec(name) ?? [];
    return kind === own
      ? { path: join(backups, name), time: Date.parse(time.replaceAll(".", ":")), isWhole: !part }
      : [];
  });
}

export async function newestBackup(folders: Folders): Promise<string | undefined> {
  const [newest] = (await listOwnBackups(folders)).filter(({ isWhole }) => isWhole).sort((a, b) => b.time - a.time);
  return newest?.path;
}

/** Of backups taken at these times, the ones to keep. */
export function timesToKeep(times: number[]): Set<number> {
  const oldestFirst = times.toSorted((a, b) => a - b);
  return new Set(
    KEPT.flatMap(({ period, count }) => {
      const latestOf = new Map(oldestFirst.map((time) => [Math.floor(time / period), time]));
      return [...latestOf.values()].slice(-count);
    }),
  );
}

/** Takes a backup unless there is one from the last hour. Old ones go only once the new one is safe. */
export async function backUpIfDue(databaseUrl: string, folders: Folders, now = new Date()): Promise<void> {
  const earlier = await listOwnBackups(folders);
  const times = earlier.filter(({ isWhole }) => isWhole).map(({ time }) => time);
  if (times.some((time) => Math.abs(now.getTime() - time) < HOUR_MS)) return;
  // On a new laptop, an empty backup would pass for the lost one's newest.
  if (!(await withConnection(databaseUrl, (client) => client.query(`SELECT FROM "Account"`))).rowCount) return;
  await saveArchive(databaseUrl, join(folders.backups, backupName(ownKind(folders.home), now)));
  const kept = timesToKeep([...times.filter((time) => time < now.getTime()), now.getTime()]);
  // One that is dated later, by a clock that was wrong then or is now, must not push out those that follow it.
  for (const { path, time } of earlier) if (time < now.getTime() && !kept.has(time)) await rm(path, { force: true });
}

/** Looks every minute, since a laptop sleeps through longer timers. Returns the way to stop. */
export function keepBackingUp(databaseUrl: string, folders: Folders): () => Promise<void> {
  let [isBusy, complainedAt] = [false, 0];
  const timer = setInterval(async () => {
    if (isBusy || Date.now() - complainedAt < HOUR_MS) return;
    isBusy = true;
    await backUpIfDue(databaseUrl, folders).catch((error) => {
      complainedAt = Date.now();
      console.error(
        `The automatic backup to ${folders.backups} failed, and will be tried again in an hour: ${error.message}`,
      );
    });
    isBusy = false;
  }, MINUTE_MS);
  return async () => clearInterval(timer);
}

/** These are never cleared away. If one cannot be taken, the database is not migrated. */
export async function backUpBeforeMigration(databaseUrl: string, folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await saveArchive(databaseUrl, join(folder, backupName("before-upgrade", new Date())));
  } catch (error) {
    throw new InputError(
      `This version must upgrade your data, but could not back it up in ${folder} first: ${(error as Error).message}. ` +
        "Nothing was changed. Free some space there, or set ETYMON_BACKUPS to another folder.",
    );
  }
}
