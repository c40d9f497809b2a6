import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { withConnection } from "../database/with-connection";
import { type Cluster, clusterUrl, dataArguments } from "./cluster";
import { runProgram } from "./run-program";

const CANNOT_CONNECT_NOW = "57P03";
/** A server that is just starting, or just ending, has its lock file for a moment without listening. */
const SILENT_ATTEMPTS = 10;

export async function stopServer(cluster: Cluster): Promise<void> {
  await runProgram(cluster, "pg_ctl", ["stop", "--mode=fast", ...dataArguments(cluster)]);
}

/** What the cluster's latest server noted of itself, unless it has stopped cleanly. */
export function readLock(cluster: Cluster) {
  const lockFile = join(cluster.data, "postmaster.pid");
  if (!existsSync(lockFile)) return null;
  const [pid, , , port] = readFileSync(lockFile, "utf8").split("\n").map(Number);
  return { lockFile, pid, port };
}

/**
 * Deals with the lock file that a crash leaves. A server that outlived its launcher is stopped. Any other process that
 * has the file's process ID now is left alone, and the file is removed. The caller must be the cluster's only launcher.
 */
export async function clearLeftovers(cluster: Cluster): Promise<void> {
  const lock = readLock(cluster);
  if (!lock) return;
  const { lockFile, pid, port } = lock;
  for (let silences = 0; silences < SILENT_ATTEMPTS && isAlive(pid) && existsSync(lockFile); ) {
    const answer = await servesThisFolder(cluster, port).catch((error) => error.code);
    if (answer === false) break;
    // Stopping fails if the server ends first. Either way, the next turn of the loop looks again.
    if (answer === true) await stopServer(cluster).catch(() => silences++);
    else if (answer !== CANNOT_CONNECT_NOW) silences++;
    await sleep(100);
  }
  // Were a server still using the folder, the new one would find its shared memory and refuse to start.
  rmSync(lockFile, { force: true });
}

/** The lock file in a copy of the folder leads to the original's server, which does not see a file put in the copy. */
function servesThisFolder(cluster: Cluster, port: number): Promise<boolean> {
  return withConnection(clusterUrl(cluster, port), async (client) => {
    const marker = randomUUID();
    writeFileSync(join(cluster.data, marker), "");
    const { rows } = await client
      .query("SELECT (pg_stat_file($1, true)).size IS NOT NULL AS seen", [marker])
      .finally(() => rmSync(join(cluster.data, marker)));
    return rows[0].seen;
  });
}

function isAlive(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch {
    return false;
  }
}
