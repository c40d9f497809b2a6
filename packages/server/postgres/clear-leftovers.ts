import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { withConnection } from "../database/with-connection";
import { type Cluster, clusterUrl } from "./cluster";
import { runProgram } from "./programs";

const CANNOT_CONNECT_NOW = "57P03";
/** A server that is just starting, or just ending, has its lock file for a moment without listening. */
const SILENT_ATTEMPTS = 10;

export async function stopServer({ programs, data }: Cluster): Promise<void> {
  await runProgram(programs, "pg_ctl", ["stop", "--mode=fast", `--pgdata=${data}`]);
}

/**
 * Deals with the lock file that a crash leaves. A server that outlived its launcher is stopped. Any other process that
 * has the file's process ID now is left alone, and the file is removed. The caller must be the cluster's only launcher.
 */
export async function clearLeftovers(cluster: Cluster): Promise<void> {
  const lockFile = join(cluster.data, "postmaster.pid");
  if (!existsSync(lockFile)) return;
  const [pid, data, , port] = readFileSync(lockFile, "utf8").split(/\r?\n/);
  // The lock file in a copy of the folder names the original, whose server is not ours to stop.
  const isOurs = data !== undefined && join(data) === cluster.data;
  for (let silences = 0; isOurs && silences < SILENT_ATTEMPTS && isAlive(Number(pid)) && existsSync(lockFile); ) {
    const answer = await withConnection(clusterUrl(cluster, Number(port)), async () => "ready").catch((e) => e.code);
    // Stopping fails if the server ends first. Either way, the next turn of the loop looks again.
    if (answer === "ready") await stopServer(cluster).catch(() => silences++);
    else if (answer !== CANNOT_CONNECT_NOW) silences++;
    await sleep(100);
  }
  // Were a server still using the folder, the new one would find its shared memory and refuse to start.
  rmSync(lockFile, { force: true });
}

function isAlive(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch {
    return false;
  }
}
