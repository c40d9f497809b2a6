import { pathToFileURL } from "node:url";
import { requireDatabaseUrl } from "../config";
import { migrate } from "../database/migrate";
import { packagePath } from "../paths";

/** Makes this process a worker. It migrates as `serve` does, so the two can start in either order. */
export async function work(): Promise<void> {
  await migrate(requireDatabaseUrl());
  await import(pathToFileURL(packagePath("dist", "worker.js")).href);
}
