import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { lines, tsvRows, unzipped } from "@etymon/formats/testing/collections";
import { installGates } from "@etymon/server/testing/gates";
import type { Locator, Page } from "@playwright/test";
import {
  createFirstAccount,
  createProject,
  expectAccessible,
  goTo,
  SAMPLE,
  saved,
  startRun,
  upload,
} from "./steps/common";
import { expect, test } from "./support/test";

async function fetched(page: Page, control: Locator) {
  const arrival = page.waitForEvent("download");
  await control.click();
  const download = await arrival;
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

async function acceptNext(page: Page, project: string) {
  await page.goto(`${project}/queue`);
  await page.getByRole("button", { name: /^Accept/ }).click();
  await expect(page.getByRole("button", { name: /^Undo/ }).first()).toBeEnabled();
  await saved(page);
  await goTo(page, "Export");
}

test("sets go out in the chosen format, and a release stays as it was", async ({ page, etymon }) => {
  await createFirstAccount(page, etymon);
  const project = await createProject(page, "Polynesian");
  await upload(page, SAMPLE);
  await page.goto(project);
  await startRun(page, { method: "baseline" });
  await expect(page.getByRole("link", { name: "Review the sets" })).toBeVisible({ timeout: 60_000 });
  const download = page.getByRole("button", { name: "Download", exact: true });
  const table = async () => tsvRows((await fetched(page, download)).bytes);
  const distinct = (rows, column) => [...new Set(lines(rows, column))].sort();

  await test.step("with nothing accepted, the page says what to do", async () => {
    await page.goto(`${project}/export`);
    await expect(page.getByText("There is nothing to export yet")).toBeVisible();
    await expect(download).toBeDisabled();
  });

  await test.step("proposals are left out until asked for, and are then marked", async () => {
    await acceptNext(page, project);
    const accepted = await table();
    expect([distinct(accepted, "STATUS"), distinct(accepted, "JUDGED_BY")]).toEqual([["certain"], ["Test owner"]]);
    await page.getByRole("checkbox", { name: /^Unreviewed proposals/ }).check();
    await expect(page.getByText("Nobody has accepted the proposals")).toBeVisible();
    const all = await table();
    expect(distinct(all, "STATUS")).toEqual(["certain", "proposed"]);
    expect(all.filter(({ STATUS }) => STATUS === "certain")).toMatchObject(accepted);
  });

  await test.step("a format's own settings reach the file, also when it is tried again", async () => {
    const gates = await installGates(() => etymon.databaseUrl);
    await gates.close(["export writes"], "full");
    await download.click();
    await expect(page.getByText(/disk.*is full/)).toBeVisible();
    await gates.open();
    await page.getByRole("radio", { name: /^NEXUS/ }).check();
    await page.getByRole("radio", { name: "BEAST", exact: true }).check();
    await expectAccessible(page);
    const { name, bytes } = await fetched(page, page.getByRole("button", { name: "Try again" }));
    expect(name).toBe("polynesian-word-sets-with-proposals.nex");
    expect(String(bytes)).toContain("1 ascertainment,");
  });

  await test.step("the printable page opens with its styles, and Back keeps the choices", async () => {
    await page.getByRole("radio", { name: /^Comparative dictionary \(page\)/ }).check();
    await page.getByRole("button", { name: "Open the page" }).click();
    await expect(page.getByRole("heading", { name: "Index by gloss" })).toBeVisible();
    await expect(page.locator(".Form").first()).toHaveCSS("font-style", "italic");
    await page.goBack();
    await expect(page.getByRole("checkbox", { name: /^Unreviewed proposals/ })).toBeChecked();
  });

  await test.step("a release has the checksum on show, after an edit and a restart too", async () => {
    await page.getByRole("button", { name: "New release" }).click();
    await page.getByLabel(/^Name/).fill("1.0");
    await page.getByRole("button", { name: "Freeze the release" }).click();
    const release = page.getByRole("article", { name: "1.0" });
    const { bytes } = await fetched(page, release.getByRole("link", { name: "Download" }));
    await expect(release).toContainText(createHash("sha256").update(bytes).digest("hex"));
    await expect(release).toContainText("Test owner (1 set)");
    expect(distinct(tsvRows(unzipped(bytes)["sets.tsv"]), "STATUS")).toEqual(["certain"]);
    await expectAccessible(page);

    await etymon.restart();
    await acceptNext(page, project);
    expect(distinct(await table(), "COGID")).toEqual(["1", "2"]);
    expect((await fetched(page, release.getByRole("link", { name: "Download" }))).bytes).toEqual(bytes);
  });
});
