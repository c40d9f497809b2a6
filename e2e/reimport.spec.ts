import type { Page } from "@playwright/test";
import { chooseFile, createFirstAccount, createProject, expectAccessible, goTo, saved, upload } from "./steps/common";
import { makeSet } from "./steps/small-family";
import { expect, test } from "./support/test";

const fileOf = (name: string, rows: string[]) => ({
  name,
  buffer: Buffer.from(["ID,FORM,GLOSS", ...rows.map((row, i) => `${i + 1},${row}`)].join("\n")),
});

const NORTH = ["aka,oreja", "chuchut,agua", "kit,yo", "lhkaka,ceniza", "patan,árbol", "skiti,pez"];
/** Its first row is gone, so every ID has shifted. */
const CORRECTED = ["chuchut,agua", "kit,yo", "lhkakán,ceniza", "kiwi,árbol", "skiti,pez", "xun,amargo"];

async function showList(page: Page, name: string) {
  await page.getByRole("radio", { name }).check();
  return page.getByRole("list", { name: name.split(" ")[0] });
}

test("a corrected dictionary is compared, applied and undone, and its judgments are flagged", async ({
  page,
  etymon,
}) => {
  await createFirstAccount(page, etymon);
  const project = await createProject(page, "Corrected");
  await upload(page, fileOf("North.csv", NORTH));
  await upload(page, fileOf("South.csv", ["kaka,ceniza", "taka,oreja"]));
  await goTo(page, "Lexicon");
  const ash = await makeSet(page, "lhkaka", "kaka");
  await makeSet(page, "aka", "taka");
  await saved(page);
  const colleague = await page.context().newPage();
  await colleague.goto(ash);
  await expect(colleague.locator("[data-form]").first()).toHaveText("lhkaka");

  await page.bringToFront();
  await goTo(page, "Languages");
  await page.getByRole("link", { name: "Re-import North.csv" }).click();
  await expect(page.getByRole("heading", { name: "Re-import North" })).toBeVisible();
  await chooseFile(page, fileOf("corrected.csv", CORRECTED));
  await page.getByRole("button", { name: "Compare" }).click();
  await expect(page.getByRole("group", { name: "What has become of lhkaka?" })).toContainText("lhkakán");
  await expectAccessible(page);
  await page.keyboard.press("1");
  await expect(page.getByText("1 question unanswered")).toBeVisible();
  await page.keyboard.press("0");
  await expect(page.getByText("unanswered", { exact: false }).and(page.locator("output"))).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole("button", { pressed: true })).toHaveText([/lhkakán/, /None of these/]);
  await expect(await showList(page, "Added 2")).toContainText(/kiwi.*xun/);
  await expect(await showList(page, "Removed 2")).toContainText(/aka.*patan/);
  await expect(await showList(page, "Changed 1")).toContainText(/lhkaka.*lhkakán/);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Apply" }).click();
  const plan = page.url();
  await page.getByRole("link", { name: "Check 2 judged words" }).click();
  await expect(page.getByRole("row")).toContainText([/Change/, /aka.*Removed.*taka/, /lhkaka.*lhkakán.*kaka/]);
  await expectAccessible(page);

  await colleague.bringToFront();
  await expect(colleague.locator("[data-form]").first()).toHaveText("lhkakán", { timeout: 20_000 });
  await expect(colleague.getByText("Changed since it was judged")).toBeVisible();
  await colleague.close();

  await goTo(page, "Sets");
  await page.getByRole("button", { name: "Show only their sets" }).click();
  await expect(page.getByRole("radio", { name: "Accepted 2" })).toBeChecked();
  await page.getByRole("button", { name: "Still right: aka" }).click();
  await expect(page.getByRole("radio", { name: "Accepted 1" })).toBeChecked();
  await page.keyboard.press("z");
  await expect(page.getByRole("radio", { name: "Accepted 2" })).toBeChecked();
  await saved(page);
  await page.goto(`${project}/queue?status=accepted&changed=true`);
  await expect(page.getByText("Removed from its dictionary")).toBeVisible();
  await page.keyboard.press("k");
  await expect(page.getByText("Changed since it was judged")).toBeVisible();
  await expect(page.getByText("1 judged word changed")).toBeVisible();
  await expectAccessible(page);
  await saved(page);

  await page.goto(plan);
  await page.getByRole("button", { name: "Undo this re-import" }).click();
  await expect(page.getByText("Undone", { exact: true })).toBeVisible();
  await page.goto(ash);
  await expect(page.locator("[data-form]").first()).toHaveText("lhkaka");
  await expect(page.getByText("since it was judged")).toHaveCount(0);
});

test("a file that was about to be imported twice is taken to be re-imported", async ({ page, etymon }) => {
  await createFirstAccount(page, etymon);
  await createProject(page, "Twice");
  await upload(page, fileOf("North.csv", NORTH));
  await chooseFile(page, fileOf("copy.csv", NORTH));
  await page.getByRole("link", { name: "re-import this file" }).click();
  await page.getByRole("button", { name: "Compare" }).click();
  await expect(page.getByText("there is nothing to apply")).toBeVisible();
  await page.getByRole("button", { name: "Discard" }).click();
  await expect(page.getByRole("heading", { name: "Re-import a corrected dictionary" })).toBeVisible();
});
