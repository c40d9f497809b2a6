// `npm run migration`: rewrites the initial migration from the schema, followed by the SQL that Prisma cannot express.
// This is the one task that needs Prisma's native schema engine, which its command downloads on first use.
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root, runNode, toolScript } from "./run.js";

const migration = join(root, "prisma", "migrations", "0001_initial", "migration.sql");
const constraints = join(root, "prisma", "constraints.sql");

mkdirSync(dirname(migration), { recursive: true });
const diff = ["migrate", "diff", "--from-empty", "--to-schema", "prisma/schema.prisma", "--script"];
runNode([toolScript("prisma"), ...diff, "--output", migration], { CHECKPOINT_DISABLE: "1" });
if (existsSync(constraints)) appendFileSync(migration, readFileSync(constraints));
writeFileSync(join(root, "prisma", "migrations", "migration_lock.toml"), 'provider = "postgresql"\n');
