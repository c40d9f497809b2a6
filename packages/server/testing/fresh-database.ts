// Runs before each `*.db.test.ts` is imported, and keeps it off any servers that the developer's shell names.
import { inject } from "vitest";
import { createDatabase } from "./temporary-postgres";

const { serverUrl, template } = inject("postgres");
process.env.DATABASE_URL = (await createDatabase(serverUrl, template)).url;
delete process.env.REDIS_URL;
