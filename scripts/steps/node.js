import { readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "../run.js";
import { filesUnder } from "../step.js";

/** Every command and thread loads its hundred files, which is much faster from the bundle. */
const BUNDLED = ["zod"];

/** @type {import("../step.js").Step} */
export const node = {
  name: "node",
  title: "Building the command line and the worker",
  inputs: [
    "apps/cli",
    "workers",
    "packages",
    "prisma/schema.prisma",
    "scripts/steps/node.js",
    "package.json",
    "package-lock.json",
  ],
  output: "dist/cli.js",
  async run() {
    const { build } = await import("esbuild");
    const { dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
    rmSync(join(root, "dist"), { recursive: true, force: true });
    await build({
      absWorkingDir: root,
      entryPoints: [
        { in: "apps/cli/main.ts", out: "cli" },
        { in: "packages/server/launcher/tether.ts", out: "tether" },
        { in: "packages/server/evidence/thread.ts", out: "threads/evidence" },
        { in: "packages/server/off-thread/thread.ts", out: "threads/requests" },
        { in: "workers/main.ts", out: "worker" },
        ...entriesIn("workers/processors"),
        ...entriesIn("apps/cli/threads"),
      ],
      outdir: "dist",
      chunkNames: "chunks/[name]-[hash]",
      bundle: true,
      splitting: true,
      format: "esm",
      platform: "node",
      target: "node20",
      sourcemap: true,
      sourcesContent: false,
      external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
      logLevel: "warning",
    });
  },
};

/** @param {string} folder */
function entriesIn(folder) {
  return filesUnder(folder).map((file) => ({ in: file, out: `${basename(folder)}/${basename(file, ".ts")}` }));
}
