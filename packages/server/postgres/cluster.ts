import { createHash, randomBytes } from "node:crypto";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { InputError } from "@etymon/engine/input-error";
import { account, giveToAccount, routeTo } from "./account";
import { findPrograms } from "./find-programs";
import { type Installation, runProgram } from "./run-program";

/** A private PostgreSQL's programs and files. */
export interface Cluster extends Required<Installation> {
  data: string;
  log: string;
  password: string;
}

const USER = "etymon";
const DATA = "data";
const UNFINISHED_DATA = "data.new-";
const PASSWORD = "password";

export function clusterUrl({ password }: Cluster, port: number): string {
  return `postgresql://${USER}:${password}@127.0.0.1:${port}/postgres?sslmode=disable`;
}

export function dataArguments({ route }: Cluster): string[] {
  return ["-D", join(route.path, DATA)];
}

export const hasCluster = (home: string) => existsSync(join(home, "postgres", DATA));

const passwordIn = (home: string) => readFileSync(join(home, "postgres", PASSWORD), "utf8");

/** Tells the cluster under `home` from every other, even when it cannot be started. It gives nothing away. */
export const clusterId = (home: string) => createHash("sha256").update(passwordIn(home)).digest("hex").slice(0, 8);

/** Finds the cluster under `home`, making it at the first start. */
export async function openCluster(home: string, binaries: string | undefined): Promise<Cluster> {
  const folder = join(home, "postgres");
  mkdirSync(folder, { recursive: true });
  chmodSync(folder, account ? 0o711 : 0o700);

  const data = join(folder, DATA);
  const version = existsSync(data) ? Number(readFileSync(join(data, "PG_VERSION"), "utf8")) : undefined;
  const installation = { programs: await findPrograms({ setting: binaries, version }), route: routeTo(folder) };
  if (version === undefined) await initialize(installation, folder);
  return { ...installation, data, log: join(folder, "postgres.log"), password: passwordIn(home) };
}

/**
 * The data folder gets its name last, so a first start that is cut short leaves no half-made cluster. Each attempt has
 * a folder of its own, since the `initdb` of the one before may still be writing.
 */
async function initialize(installation: Required<Installation>, folder: string): Promise<void> {
  for (const name of readdirSync(folder).filter((name) => name.startsWith(UNFINISHED_DATA))) {
    rmSync(join(folder, name), { recursive: true, force: true, maxRetries: 5 });
  }
  const unfinished = mkdtempSync(join(folder, UNFINISHED_DATA));
  writeFileSync(join(folder, PASSWORD), randomBytes(24).toString("hex"), { mode: 0o600, flush: true });
  giveToAccount(unfinished);
  giveToAccount(join(folder, PASSWORD));
  await runProgram(installation, "initdb", [
    `--pgdata=${join(installation.route.path, basename(unfinished))}`,
    `--pwfile=${join(installation.route.path, PASSWORD)}`,
    `--username=${USER}`,
    "--auth=scram-sha-256",
    "--encoding=UTF8",
    "--locale=C",
  ]).catch((error) => {
    throw new InputError(`PostgreSQL could not make its database in ${folder}:\n${error.message}`);
  });
  renameSync(unfinished, join(folder, DATA));
}
