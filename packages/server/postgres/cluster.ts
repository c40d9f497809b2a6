import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "@etymon/engine/input-error";
import { account, giveToAccount } from "./account";
import { findPrograms, runProgram } from "./programs";

/** A private PostgreSQL's files. */
export interface Cluster {
  programs: string;
  data: string;
  log: string;
  password: string;
}

const USER = "etymon";

export function clusterUrl({ password }: Cluster, port: number): string {
  return `postgresql://${USER}:${password}@127.0.0.1:${port}/postgres?sslmode=disable`;
}

/** Finds the cluster under `home`, making it at the first start. */
export async function openCluster(home: string, binaries: string | undefined): Promise<Cluster> {
  const folder = makeFolder(home);
  const data = join(folder, "data");
  const passwordFile = join(folder, "password");
  const version = fs.existsSync(data) ? Number(fs.readFileSync(join(data, "PG_VERSION"), "utf8")) : undefined;
  const programs = await findPrograms({ setting: binaries, version, copyTo: folder });
  if (!version) await initialize(programs, data, passwordFile);
  return { programs, data, log: join(folder, "postgres.log"), password: fs.readFileSync(passwordFile, "utf8") };
}

function makeFolder(home: string): string {
  const folder = join(home, "postgres");
  if (account) letAccountReach(home);
  fs.mkdirSync(folder, { recursive: true });
  fs.chmodSync(folder, account ? 0o711 : 0o700);
  return folder;
}

/** An empty home is ours to open to passage. Any other folder's permissions are its owner's business. */
function letAccountReach(home: string): void {
  fs.mkdirSync(home, { recursive: true });
  if (fs.readdirSync(home).length === 0) fs.chmodSync(home, fs.statSync(home).mode | 0o011);
  for (let folder = fs.realpathSync(home); folder !== dirname(folder); folder = dirname(folder)) {
    if (fs.statSync(folder).mode & 0o001) continue;
    throw new InputError(
      `PostgreSQL cannot run as root, and no other account can enter ${folder}. ` +
        "Run Etymon as an ordinary user, or set ETYMON_HOME to a folder outside it, such as /var/lib/etymon.",
    );
  }
}

/** The data folder gets its name last, so a first start that is cut short leaves no half-made cluster. */
async function initialize(programs: string, data: string, passwordFile: string): Promise<void> {
  const unfinished = `${data}.new`;
  fs.rmSync(unfinished, { recursive: true, force: true });
  fs.mkdirSync(unfinished, { mode: 0o700 });
  fs.writeFileSync(passwordFile, randomBytes(24).toString("hex"), { mode: 0o600, flush: true });
  giveToAccount(unfinished);
  giveToAccount(passwordFile);
  await runProgram(programs, "initdb", [
    `--pgdata=${unfinished}`,
    `--username=${USER}`,
    `--pwfile=${passwordFile}`,
    "--auth=scram-sha-256",
    "--encoding=UTF8",
    "--locale=C",
  ]).catch((error) => {
    throw new InputError(`PostgreSQL could not make its database in ${data}:\n${error.stderr || error.message}`);
  });
  fs.renameSync(unfinished, data);
}
