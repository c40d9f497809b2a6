import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defaultExclude, defineConfig } from "vitest/config";

const folder = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const SOURCES = "{apps,packages,workers,bench,scripts}";

export default defineConfig({
  resolve: { alias: { "@etymon": folder("packages"), "@": folder("apps/web") } },
  test: {
    // Vitest leaves one core free, which on two cores runs the files one by one. They share one PostgreSQL, so four at most.
    maxWorkers: Math.min(availableParallelism(), 4),
    testTimeout: 60_000,
    hookTimeout: 60_000,
    env: { ETYMON_VECTORS: "none" },
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: [`${SOURCES}/**/*.test.ts`],
          exclude: [...defaultExclude, "**/.next/**", "**/*.db.test.ts"],
        },
      },
      {
        extends: true,
        test: {
          name: "database",
          include: [`${SOURCES}/**/*.db.test.ts`],
          globalSetup: "packages/server/testing/global-setup.ts",
          setupFiles: "packages/server/testing/fresh-database.ts",
        },
      },
    ],
  },
});
