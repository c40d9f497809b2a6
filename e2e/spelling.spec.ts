import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { createFirstAccount, createProject, expectAccessible, saved, startRun, upload } from "./steps/common";
import { expect, test } from "./support/test";

// Model-written words.
const WORDS = `DOCULECT\tFORM\tGLOSS
Upper\ttaxakga\thead
Upper\tchuchut\twater
Upper\tlhukut\tbone
Upper\tkuщi\tmaize
Lower\tʃaqa\thead
Lower\ttʃutʃut\twater
`;

const sound = (page: Page, grapheme: string) => page.getByLabel(`Sound of ${grapheme}`, { exact: true });
const line = (page: Page, form: string) => page.getByRole("listitem").filter({ hasText: form });
const textFile = (name: string, text: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("a spelling is edited, kept as a draft, saved, exported and imported", async ({ page, context, etymon }) => {
  await createFirstAccount(page, etymon);
  const project = await createProject(page, "Spellings");
  await upload(page, { name: "words.tsv", buffer: Buffer.from(WORDS) });
  await page.goto(project);
  await startRun(page, { method: "baseline" });
  await page.getByRole("link", { name: "Review the sets" }).click();
  await expect(page.locator("[data-entry]").first()).toContainText("chuchut");
  await page.keyboard.press("Enter");
  await saved(page);
  const other = await context.newPage();
  await other.goto(`${project}/sets?status=accepted`);
  await expect(other.locator("[data-entry='2']")).toContainText("tʃutʃut");

  await page.bringToFront();
  await page.goto(`${project}/languages`);
  await page.getByRole("link", { name: /^Spelling of .*Upper/ }).click();
  await expect(page.getByLabel("Start from").locator(":checked")).toHaveText(/^Spanish-based practical .*suggested/);
  await expect(page.getByRole("rowheader").first()).toHaveText("щ");
  await expect(sound(page, "kg")).toHaveValue("q");
  await expectAccessible(page);

  await sound(page, "щ").pressSequentially("s=");
  await expect(line(page, "kuщi")).toContainText("kuʃi");
  await expect(page.getByText("Every grapheme is known")).toBeVisible();
  await sound(page, "ch").fill("t");
  await page.getByRole("button", { name: "ɕ", exact: true }).click();
  await page.getByLabel("Find or add a grapheme").fill("t$");
  await page.keyboard.press("Enter");
  await page.keyboard.type("NULL");
  await page.getByLabel("Affixes to set aside").fill("ta");
  await expect(page.getByRole("button", { name: "Save", exact: true })).toBeDisabled();
  await page.getByLabel("Affixes to set aside").fill("ta-");

  await page.reload();
  await expect(sound(page, "ch")).toHaveValue("tɕ");
  await expect(page.getByRole("button", { name: "ta- is in 1 entry" })).toBeVisible();
  await page.getByRole("button", { name: "Discard" }).click();
  await expect(sound(page, "ch")).toHaveValue("tʃ");
  await page.getByRole("main").getByRole("button", { name: "Undo" }).click();
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.getByText("3 entries have new segments")).toBeVisible();
  await expect(page.getByText("The last run used the old spelling")).toBeVisible();
  await expectAccessible(page);

  // The accepted set is still there, in a tab that was never reloaded.
  await other.bringToFront();
  await expect(other.locator("[data-entry='2']")).toContainText("chuchuttɕutɕu", { timeout: 15_000 });

  await page.bringToFront();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export profile" }).click();
  const profile = readFileSync(await (await download).path(), "utf8");
  expect(profile).toContain("\nch\ttɕ\t2\tchuchut\n");
  const chooser = page.locator("input[type=file]");
  await chooser.setInputFiles(textFile("words.tsv", WORDS));
  await expect(page.getByText("a profile needs a header")).toBeVisible();
  await chooser.setInputFiles(textFile("profile.tsv", profile.replace("\nkg\tq", "\nkg\tχ")));
  await expect(sound(page, "kg")).toHaveValue("χ");
  await expect(page.getByRole("radio", { name: "Changed (1)" })).toBeAttached();
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await page.getByText("1 entry has new segments").getByRole("button", { name: "Undo" }).click();
  await expect(sound(page, "kg")).toHaveValue("q");

  await page.getByRole("link", { name: "Go to the overview" }).click();
  await startRun(page, { method: "baseline" });
  await expect(page.getByText("The last run used the old spelling")).toBeHidden({ timeout: 30_000 });
  await page.getByRole("link", { name: "Review the sets" }).click();
  await expect(page.locator("[data-entry='1']")).toContainText("taxakga");
  await expect(page.locator("[data-entry='1'] .w-6.text-muted")).toHaveText(["t", "a"]);
});
