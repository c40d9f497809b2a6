import { join } from "node:path";
import { freePort } from "@etymon/server/launcher/free-port";
import { ACCOUNT, expectAccessible, goTo } from "./steps/common";
import { leave, openQueue, stored } from "./steps/queue";
import { expect, test } from "./support/test";
import { Workbench } from "./support/workbench";

test("a project is archived, deleted and restored, and a backup brings all of it to a new home", async ({
  page,
  etymon,
}, info) => {
  const project = await openQueue(page, etymon);
  const set = await leave(page, "Enter");
  const before = (await stored(page, project)).setOf(set[0]);
  const projects = page.getByRole("main").getByRole("link");
  const archive = info.outputPath("project.zip");

  await test.step("in the browser", async () => {
    await goTo(page, "Archive");
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "Download the archive" }).click();
    await (await download).saveAs(archive);
    await page.getByRole("button", { name: "Delete the project" }).click();
    await expect(page.getByText("kept until")).toBeVisible();
    await expect(projects).toHaveCount(0);
    await page
      .getByLabel("Open an archive")
      .setInputFiles({ name: "a.zip", mimeType: "application/zip", buffer: Buffer.from("PK") });
    await expect(page.getByText("not an Etymon archive")).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Restore" }).click();
    await expect(projects).toHaveCount(1);
    await page.getByLabel("Open an archive").setInputFiles(archive);
    await goTo(page, "History");
    await expect(page.getByRole("main")).toContainText("Accepted");
    expect(page.url()).not.toContain(project);
  });

  await test.step("on the command line, from a running Etymon to one that has never run", async () => {
    const backup = etymon.run(["backup", info.outputDir]);
    expect(await backup.ended, backup.output).toBe(0);
    const moved = new Workbench(join(etymon.home, "moved"), await freePort());
    try {
      for (const args of [[backup.output.trim()], [archive, "--owner", ACCOUNT.email]]) {
        const restore = moved.run(["restore", ...args]);
        expect(await restore.ended, restore.output).toBe(0);
      }
      await moved.start();
      await page.goto(moved.url);
      await page.getByLabel("Email").fill(ACCOUNT.email);
      await page.getByLabel("Password").fill(ACCOUNT.password);
      await page.getByRole("button", { name: "Sign in" }).click();
      await expect(projects).toHaveCount(3);
      await page.goto(`${moved.url}${project}/sets?status=accepted`);
      await expect(page.locator("[data-entry]")).toHaveCount(Object.keys(before).length);
    } finally {
      await moved.stop();
    }
  });
});
