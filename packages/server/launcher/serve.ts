import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@etymon/engine/input-error";
import { type Config, localUrl, readConfig } from "../config";
import { startPostgres } from "../postgres/start-postgres";
import { checkPort } from "./check-port";
import { startWeb, startWorker } from "./children";
import { freePort } from "./free-port";
import { keepRunning } from "./keep-running";
import { lockHome } from "./lock-home";
import { openOrOfferBackup } from "./lost-cluster";
import { makeHome } from "./make-home";
import { sharedUrls } from "./shared-urls";

export interface ServeOptions {
  /** False on a team server whose workers are started on their own, with `etymon worker`. */
  worker: boolean;
  /** Listen on every network that the machine is on, whatever HOST says. */
  share: boolean;
  onReady(ready: { config: Config; setupLink: string | null; healthy: boolean; sharedUrls: string[] | null }): void;
}

type Stop = () => Promise<void>;

const START_TIMEOUT_MS = 120_000;

/**
 * Runs the whole workbench until `stopRequested` settles. The process must then exit, which also ends anything that
 * was still starting.
 */
export async function serve(options: ServeOptions, stopRequested: Promise<unknown>): Promise<void> {
  const stops: Stop[] = [];
  try {
    await Promise.race([start(options, stops).then(() => stopRequested), stopRequested]);
  } finally {
    for (const stop of stops.toReversed()) await stop();
  }
}

async function start({ worker, share, onReady }: ServeOptions, stops: Stop[]): Promise<void> {
  if (share) process.env.HOST = "0.0.0.0";
  const config = readConfig();
  if (!config.databaseUrl) {
    if (!worker) throw new InputError("--no-worker needs DATABASE_URL: no other worker can reach a private database.");
    makeHome(config.home);
    await lockHome(config.home, config.url);
  }
  await checkPort(config.host, config.port);

  const [databaseUrl, { upgrade }] = await Promise.all([
    config.databaseUrl ?? runPrivatePostgres(config, stops),
    import("./upgrade"),
  ]);
  // The children, and this process's own use cases, read their settings from the environment.
  Object.assign(process.env, { DATABASE_URL: databaseUrl, ETYMON_HOME: config.home });
  await upgrade(databaseUrl, config);

  const services = [{ name: "The web server", start: () => startWeb(config) }];
  if (worker) services.unshift({ name: "The worker", start: startWorker });
  const children = services.map((service) => ({ ...service, running: service.start() }));
  const failures = children.map(async ({ name, running }) => {
    stops.push(running.stop);
    await running.ended;
    throw new InputError(`${name} could not start. Its own message is above.`);
  });

  const ready = Promise.all([waitForHealth(config, worker), readSetupLink()]);
  const [healthy, setupLink] = await Promise.race([ready, ...failures]);
  for (const { name, running, start } of children) stops.push(keepRunning(name, running, start));
  if (!config.databaseUrl) {
    const { keepBackingUp } = await import("../archives/automatic-backups");
    stops.push(keepBackingUp(databaseUrl, config));
  }
  onReady({ config, setupLink, healthy, sharedUrls: share ? sharedUrls() : null });
}

async function runPrivatePostgres(config: Config, stops: Stop[]): Promise<string> {
  const cluster = await openOrOfferBackup(config);
  const port = await freePort();
  const postgres = await startPostgres(cluster, port);
  stops.push(keepRunning("PostgreSQL", postgres, () => startPostgres(cluster, port)));
  return postgres.url;
}

async function readSetupLink(): Promise<string | null> {
  const { createSetupLink } = await import("../accounts/create-setup-link");
  const { disconnect } = await import("../database/client");
  return createSetupLink().finally(disconnect);
}

/** Health needs a worker, so a launcher without one settles for any answer. */
async function waitForHealth({ host, port }: Config, hasWorker: boolean): Promise<boolean> {
  const signal = AbortSignal.timeout(START_TIMEOUT_MS);
  let answer = "nothing";
  while (!signal.aborted) {
    const response = await fetch(`${localUrl(host, port)}/api/health`, { signal }).catch(() => undefined);
    if (response) answer = `${response.status} ${await response.text()}`;
    if (response && (response.ok || !hasWorker)) return response.ok;
    await sleep(50);
  }
  throw new InputError(`Etymon did not become ready. Its health check answered: ${answer}`);
}
