// A private database whose PostgreSQL has gone, as it may with an upgrade of the system.
import { renameSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@etymon/engine/input-error";
import type { Config } from "../config";
import { type Cluster, openCluster } from "../postgres/cluster";
import { VersionGone } from "../postgres/find-programs";

export function openOrOfferBackup({ home, postgresBinaries, backups }: Config): Promise<Cluster> {
  return openCluster(home, postgresBinaries).catch(async (error) => {
    const backup =
      error instanceof VersionGone &&
      (await (await import("../archives/automatic-backups")).newestBackup({ home, backups }));
    if (!backup) throw error;
    throw new InputError(
      `${error.message}\nOr go on from the newest backup, without what was done after it. The old data is kept:\n` +
        `  etymon restore "${backup}"`,
    );
  });
}

/** For a restore. Data that no program here can open is set aside, never deleted. */
export function openOrReplace({ home, postgresBinaries }: Config): Promise<Cluster> {
  return openCluster(home, postgresBinaries).catch((error) => {
    if (!(error instanceof VersionGone)) throw error;
    const aside = join(home, `postgres.old-${Date.now()}`);
    renameSync(join(home, "postgres"), aside);
    console.error(`The PostgreSQL that made the old data was not found. That data is now in ${aside}.`);
    return openCluster(home, postgresBinaries);
  });
}
