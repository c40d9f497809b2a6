import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { temporaryFolder } from "@etymon/server/testing/temporary-postgres";
import { expect, onTestFinished, test } from "vitest";
import { root, toolScript } from "./run.js";

/** A file, what it imports, and the rule that this breaks. */
const VIOLATIONS = [
  ["packages/server/a.ts", "@/page", "packages-import-no-app"],
  ["workers/a.ts", "@/page", "apps-do-not-import-each-other"],
  ["packages/formats/a.ts", "@etymon/server/use-case", "only-apps-import-server"],
  ["packages/engine/a.ts", "@etymon/formats/read", "pure-code-imports-no-formats"],
  ["packages/judgments/a.ts", "node:fs", "pure-code-uses-no-node-module"],
  ["packages/engine/b.ts", "piscina", "pure-code-does-no-input-or-output"],
  ["apps/web/a.ts", "pg", "only-server-uses-database-and-queue"],
  ["packages/server/b.ts", "next/server", "only-web-imports-next-and-react"],
];
const ALLOWED = [
  ["apps/web/page.ts", "@etymon/server/use-case"],
  ["packages/server/use-case.ts", "@etymon/formats/read"],
  ["packages/formats/read.ts", "zod"],
];

// dependency-cruiser passes in silence when it cannot read TypeScript, so its rules are shown to bite.
test("the lint fails on imports that run the wrong way, and on no others", () => {
  const { path: project, remove } = temporaryFolder();
  onTestFinished(remove);
  for (const file of ["tsconfig.json", ".dependency-cruiser.cjs"]) copyFileSync(join(root, file), join(project, file));
  symlinkSync(join(root, "node_modules"), join(project, "node_modules"), "junction");
  for (const [file, imported] of [...VIOLATIONS, ...ALLOWED]) {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), `export * as imported from "${imported}";`);
  }

  const args = [toolScript("dependency-cruiser", "depcruise"), "apps", "packages", "workers"];
  const options = { cwd: project, env: { ...process.env, NO_COLOR: "1", FORCE_COLOR: undefined } };
  const { status, stdout } = spawnSync(process.execPath, args, options);

  const reported = [...stdout.toString().matchAll(/error (\S+): (\S+)/g)].map(([, rule, file]) => `${file} ${rule}`);
  expect(reported.sort()).toEqual(VIOLATIONS.map(([file, , rule]) => `${file} ${rule}`).sort());
  expect(status).not.toBe(0);
});
