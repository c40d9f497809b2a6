import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const folder = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: { alias: { "@etymon": folder("packages"), "@": folder("apps/web") } },
  test: { include: ["{apps,packages,workers,bench}/**/*.test.ts"], testTimeout: 60_000 },
});
