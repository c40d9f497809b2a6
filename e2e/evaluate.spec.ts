import type { Page } from "@playwright/test";
import {
  chooseFile,
  createFirstAccount,
  createProject,
  expectAccessible,
  goTo,
  saved,
  startRun,
  upload,
} from "./steps/common";
import { expect, test } from "./support/test";

test.use({ viewport: { width: 1280, height: 720 } });

const file = (name: string, ...rows: string[]) => ({
  name,
  buffer: Buffer.from(rows.join("\n").replaceAll(" ", "\t")),
});

// The baseline joins piru and kolo wrongly, and misses the moon.
const WORDS = file(
  "words.tsv",
  "ID DOCULECT FORM GLOSS COGID",
  ...["11 Alto pata foot 1", "12 Bajo pada foot 1", "13 Costa piru foot 2"],
  ...["21 Alto mano hand 3", "22 Bajo manu hand 3"],
  ...["31 Alto luna moon 4", "32 Bajo runa moon 4"],
  ...["41 Alto kari face 5", "42 Bajo kolo face 6"],
);

const scores = (page: Page, measure: string) =>
  page
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name: measure, exact: true }) })
    .getByRole("cell");

test("runs are scored against gold and against decisions that they were not given", async ({ page, etymon }) => {
  await createFirstAccount(page, etymon);
  await createProject(page, "Scores");
  await upload(page, WORDS);
  await goTo(page, "Evaluate");
  await page.getByRole("link", { name: "Go to the overview" }).click();
  await startRun(page, { method: "baseline" });
  await page.getByRole("link", { name: "Evaluate run 1" }).click({ timeout: 60_000 });

  await test.step("the uploaded COGID column, and its errors", async () => {
    await expect(page.getByText("Scored on 9 words, with 3 sets to find.")).toBeVisible();
    await expect(scores(page, "Sets found")).toHaveText(["66.7%"]);
    await expect(scores(page, "Purity")).toHaveText(["77.8%"]);
    await expect(page.getByRole("img", { name: /66.7% of sets found, purity 77.8%/ })).toBeVisible();
    const words = page.locator("[data-entry]");
    await expect(words).toHaveText([/Group 1.*pata/, /pada/, /Group 2.*piru/]);
    await expectAccessible(page);
    await page.keyboard.press("ArrowRight");
    await expect(words).toHaveText([/kari/, /kolo/]);
    await page.getByRole("radio", { name: "Missed 1" }).check();
    await expect(words).toHaveText([/luna/, /runa/]);
  });

  await test.step("a gold file", async () => {
    await chooseFile(page, file("other.tsv", "ID COGID", "1 a", "2 a"));
    await expect(page.getByText("No ID in other.tsv is that of an entry")).toBeVisible();
    await page.getByRole("button", { name: "Remove this file" }).click();
    await expect(page.getByRole("option", { name: "other.tsv" })).toHaveCount(0);
    await chooseFile(page, file("gold.tsv", "ID COGID", "41 a", "42 a", "99 a"));
    await expect(page.getByText("1 row of the file names no entry")).toBeVisible();
    await expect(scores(page, "Sets found")).toHaveText(["100.0%"]);
  });

  await test.step("the accepted sets", async () => {
    await page.getByLabel("Score against").selectOption("word");
    await expect(page.getByText("Nothing can be scored yet.")).toBeVisible();
    await goTo(page, "Sets");
    await page.getByRole("row", { name: /mano/ }).getByRole("button", { name: "Accept" }).click();
    await saved(page);
    await goTo(page, "Overview");
    await startRun(page, { method: "baseline" });
    await page.getByRole("link", { name: "Evaluate run 2" }).click({ timeout: 60_000 });
    await expect(page.getByText("No set is left to score on.")).toBeVisible();
    await page.getByRole("checkbox", { name: /^Run 1/ }).check();
    await expect(page.getByText(/Scored on 2 words.*Run 2 is not scored/)).toBeVisible();

    await page.getByLabel("Score against").selectOption("column");
    await expect(page.getByText(/Scored on 7 words.*Not counted: 2 words on which a run was given/)).toBeVisible();
    await expect(scores(page, "Sets found")).toHaveText(["50.0%", "50.0%"]);
  });
});
