import type { Page } from "@playwright/test";
import {
  createFirstAccount,
  createProject,
  expectAccessible,
  goTo,
  SAMPLE,
  saved,
  setRows,
  startRun,
  upload,
} from "./steps/common";
import { expect, test } from "./support/test";

test.use({ viewport: { width: 1280, height: 720 } });

const WORDS = [
  "DOCULECT FORM GLOSS",
  ...["Alto pata foot", "Bajo pada foot", "Costa pat foot"],
  ...["Alto mano hand", "Bajo manu hand"],
  ...["Bajo luna moon", "Costa lun moon"],
];

const levelSwitch = (page: Page) => page.getByRole("radiogroup", { name: "Level" });
const tally = (page: Page, text: string) => expect(page.getByText(text)).toBeVisible({ timeout: 60_000 });
const languagesOnCard = (page: Page) => page.getByRole("article").locator("[data-entry]");

async function smallProject(page: Page) {
  await createProject(page, "Three");
  await upload(page, { name: "three.tsv", buffer: Buffer.from(WORDS.join("\n").replaceAll(" ", "\t")) });
  await goTo(page, "Overview");
  await expect(page.getByRole("button", { name: "Start" })).toBeVisible();
  await expectAccessible(page);
  await startRun(page, { method: "baseline" });
  await tally(page, "3 proposals to review, 0 sets accepted");
}

test("the overview follows the review, and neither a new run nor another level loses it", async ({ page, etymon }) => {
  await createFirstAccount(page, etymon);
  await smallProject(page);
  await expect(page.getByRole("button", { name: "Start" })).toBeHidden();
  await expect(page.getByRole("row", { name: "Alto 2 0.0% 100.0%" })).toBeVisible();

  await test.step("a cell of the heat map leads to its sets", async () => {
    await page.getByRole("link", { name: "Alto and Bajo: 2 proposals" }).focus();
    await page.keyboard.press("ArrowRight");
    await expect(page.getByRole("link", { name: "Alto and Costa: 1 proposal" })).toBeFocused();
    await page.keyboard.press("Enter");
    const rows = setRows(page);
    await expect(rows).toHaveText([/pata.*pada.*pat/]);
    await rows.getByRole("button", { name: "Accept" }).click();
    await saved(page);
    await goTo(page, "Overview");
    await expect(page.getByRole("row", { name: "Alto 2 50.0% 50.0%" })).toBeVisible();
  });

  await startRun(page, { method: "baseline" });
  await tally(
    page,
    "Run 2 found nothing new since the previous run. 2 were proposed before. 1 was already accepted or rejected.",
  );
  await tally(page, "2 proposals to review, 1 set accepted");
  await expectAccessible(page);

  await levelSwitch(page).getByRole("radio", { name: "Roots" }).click();
  await tally(page, "There is no run at this level yet.");
  await startRun(page, { level: "Roots", method: "baseline" });
  await tally(page, "3 proposals to review, 0 sets accepted");
  await page.reload();
  await expect(page.getByRole("row", { name: /^Run 3 ?under review.*Roots/ })).toBeVisible();
  await levelSwitch(page).getByRole("radio", { name: "Whole words" }).click();
  await tally(page, "2 proposals to review, 1 set accepted");
  await expect(page.getByRole("row", { name: /^Run 2 ?under review/ })).toBeVisible();

  await page.getByRole("button", { name: "Prune old runs" }).click();
  await page.getByRole("button", { name: "Delete the proposals of 1 run, and keep every decision" }).click();
  await expect(page.getByRole("row", { name: /^Run 1.*Its proposals were deleted/ })).toBeVisible();
  await tally(page, "2 proposals to review, 1 set accepted");

  await page.getByLabel("Name of the project").fill("Coastal");
  await page.keyboard.press("Enter");
  await expect(page).toHaveTitle("Overview · Coastal · Etymon");
});

test("languages are named, ordered, joined and left out, and every screen follows", async ({ page, etymon }) => {
  await createFirstAccount(page, etymon);
  await smallProject(page);
  const showFoot = async () => {
    await goTo(page, "Queue");
    await page.getByRole("searchbox").fill("foot");
    return languagesOnCard(page);
  };
  await expect(await showFoot()).toHaveText([/Alto/, /Bajo/, /Costa/]);

  await goTo(page, "Languages");
  const type = async (label: string, text: string) => {
    await page.getByLabel(label).fill(text);
    await page.keyboard.press("Enter");
  };
  await type("Name of Alto", "bajo");
  await expect(page.getByText("Another language has this name.")).toBeVisible();
  await type("Name of Alto", "Sierra");
  await type("Glottocode of Sierra", "sierra");
  await expect(page.getByText("Four letters and four digits")).toBeVisible();
  await expectAccessible(page);
  await type("Glottocode of Sierra", "High1243");
  await type("Abbreviation of Bajo", "Bj");
  await type("Citation of three.tsv (Costa)", "A coastal wordlist, 1990");

  await page.getByRole("button", { name: "Move Sierra down" }).press("Enter");
  await expect(page.getByText("Sierra is now 2 of 3.")).toBeAttached();
  await page.keyboard.press("Enter");
  await expect(page.getByText("Sierra is now 3 of 3.")).toBeAttached();
  const handles = page.getByTitle("Drag to reorder");
  await handles.nth(1).dragTo(handles.nth(0));
  await expect(await showFoot()).toHaveText([/Costa/, /Bajo|Bj/, /Sierra/]);

  await goTo(page, "Languages");
  await page.reload();
  await expect(page.getByLabel(/^Glottocode of/).last()).toHaveValue("high1243");
  await expect(page.getByLabel(/^Citation of/).first()).toHaveValue("A coastal wordlist, 1990");
  const leftOut = page.waitForResponse(/languages\/\d+$/);
  await page.getByLabel("Include Costa in new runs").click();
  await leftOut;
  await goTo(page, "Overview");
  await expect(page.getByRole("columnheader", { name: "Bj" })).toBeVisible();
  await startRun(page, { method: "baseline" });
  await expect(page.getByRole("row", { name: /^Run 2.*Left out: Costa\..*2 sets among 5 entries/ })).toBeVisible();

  await goTo(page, "Languages");
  await page.getByLabel("Move three.tsv (Sierra) to another language").selectOption({ label: "Costa" });
  await page.getByRole("button", { name: "Move", exact: true }).click();
  await page.getByRole("button", { name: "Remove" }).click();
  await expect(page.getByLabel("Name of Sierra")).toHaveCount(0);
  await expect(await showFoot()).toHaveText([/Costa.*pata/, /pada/]);
});

test("the interface language and the theme are remembered, and the bar fits in Spanish", async ({ page, etymon }) => {
  await createFirstAccount(page, etymon);
  await expectAccessible(page);
  await createProject(page, "A project with a name that is much too long for the bar");
  await upload(page, SAMPLE);
  await goTo(page, "Languages");
  await page.getByRole("button", { name: "Account and preferences" }).click();
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Dark" }).check();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await page.getByRole("radio", { name: "Español" }).click();
  await expect(page).toHaveTitle(/^Lenguas · A project/);

  // The server's own HTML has both, so nothing flashes before the scripts run.
  expect(await (await page.reload())!.text()).toMatch(/<html lang="es" data-theme="dark"/);
  await expect(page.getByTestId("save-state")).toHaveText("Guardado");
  expect(await page.getByRole("navigation").evaluate((nav) => nav.scrollWidth - nav.clientWidth)).toBe(0);
  await expect(page.getByRole("button", { name: "Cuenta y preferencias" })).toBeInViewport({ ratio: 1 });
});
