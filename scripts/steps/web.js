import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root, runNode, toolScript } from "../run.js";

/** @type {import("../step.js").Step} */
export const assets = {
  name: "assets",
  title: "Copying fonts and samples",
  inputs: ["public"],
  output: "apps/web/public",
  run() {
    rmSync(join(root, assets.output), { recursive: true, force: true });
    cpSync(join(root, "public"), join(root, assets.output), { recursive: true });
  },
};

/** @type {import("../step.js").Step} */
export const web = {
  name: "web",
  title: "Building the web app",
  inputs: ["apps/web", "packages", "prisma/schema.prisma", "tsconfig.json", "package-lock.json"],
  output: "apps/web/.next/BUILD_ID",
  run() {
    runNode([toolScript("next"), "build", "apps/web"], { NEXT_TELEMETRY_DISABLED: "1", NODE_ENV: "production" });
  },
};
