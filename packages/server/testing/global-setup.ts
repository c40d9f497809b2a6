import type { TestProject } from "vitest/node";
import { migrate } from "../database/migrate";
import { createDatabase, temporaryPostgres } from "./temporary-postgres";

declare module "vitest" {
  interface ProvidedContext {
    postgres: { serverUrl: string; template: string };
  }
}

/** One server for all database tests, with a migrated database for each test file to copy. */
export default async function setup(project: TestProject) {
  const postgres = await temporaryPostgres();
  const template = await createDatabase(postgres.url);
  await migrate(template.url, { queueOnPostgres: true });
  project.provide("postgres", { serverUrl: postgres.url, template: template.name });
  return postgres.stop;
}
