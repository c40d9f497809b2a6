// Etymon as someone gets it who has no checkout. `npm test` leaves this out, since it needs the registry.
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { freePort } from "@etymon/server/launcher/free-port";
import { packagePath } from "@etymon/server/paths";
import { temporaryFolder } from "@etymon/server/testing/temporary-postgres";
import { test as base, expect } from "@playwright/test";
import { goTo, setsInTable } from "./steps/common";
import { leave, openQueue } from "./steps/queue";
import { Workbench } from "./support/workbench";

const NOBODY = 65534;
const npm = (cwd: string, ...args: string[]) => execFileSync("npm", [...args, "--no-audit", "--no-fund"], { cwd });

const test = base.extend<{ folder: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async folder({}, use) {
    const { path, remove } = temporaryFolder();
    await use(path);
    remove();
  },
});

const SOURCES = {
  "npm pack"(folder: string) {
    npm(packagePath(), "pack", "--loglevel=warn", `--pack-destination=${folder}`);
    return join(folder, readdirSync(folder)[0]);
  },
  "a git URL": () => `git+${pathToFileURL(packagePath())}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it does the main job for an ordinary user with no network`, async ({
    page,
    folder,
  }) => {
    test.setTimeout(900_000);
    chmodSync(folder, 0o755);
    npm(folder, "install", "--global", `--prefix=${folder}`, source(folder));
    const [home, offline] = [join(folder, "home"), join(folder, "no-network.mjs")];
    mkdirSync(home);
    chmodSync(home, 0o777);
    copyFileSync(packagePath("e2e", "support", "no-network.js"), offline);

    const environment = { HOME: home, NODE_OPTIONS: `--import=${pathToFileURL(offline)}`, ETYMON_POSTGRES: "embedded" };
    const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
    const program = { script: join(folder, "bin", "etymon"), cwd: home, ...user };
    const etymon = new Workbench(join(home, "data"), await freePort(), environment, program);
    try {
      const sample = join(folder, "lib", "node_modules", "etymon", "public", "samples", "polynesian.tsv");
      const detect = etymon.run(["detect", sample, "--out", "sets.tsv"]);
      expect(await detect.ended, detect.output).toBe(0);
      expect(setsInTable(join(home, "sets.tsv")).length).toBeGreaterThan(100);

      await etymon.start();
      await openQueue(page, etymon);
      await leave(page, "Enter");
      await goTo(page, "Export");
      const download = page.waitForEvent("download");
      await page.getByRole("button", { name: /^Download/ }).click();
      expect(setsInTable(await (await download).path())).toHaveLength(1);
      expect(await etymon.run(["backup"]).ended).toBe(0);
    } finally {
      await etymon.stop();
    }
  });
}
