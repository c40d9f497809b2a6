// What a person does in the browser, for the specs to share.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { packagePath } from "@etymon/server/paths";
import type { Page } from "@playwright/test";
import { expect } from "../support/test";
import type { Workbench } from "../support/workbench";

export const ACCOUNT = { name: "Test owner", email: "owner@example.org", password: "a long enough password" };

export const SAMPLE = packagePath("public", "samples", "polynesian.tsv");

/** The real dictionaries where the data folder is at hand, and otherwise the bundled sample. */
export const DICTIONARIES = process.env.ETYMON_DATA
  ? join(process.env.ETYMON_DATA, "dictionaries", "test", "algonquian.tsv")
  : SAMPLE;

export async function createFirstAccount(page: Page, etymon: Workbench) {
  await page.goto(etymon.setupLink!);
  await page.getByLabel("Your name").fill(ACCOUNT.name);
  await page.getByLabel("Email").fill(ACCOUNT.email);
  await page.getByLabel("Password").fill(ACCOUNT.password);
  await page.getByRole("button", { name: "Create account" }).click();
  await expect(page.getByRole("heading", { name: "Projects" })).toBeVisible();
}

/** Leaves the page at the project's upload screen, and gives the project's address. */
export async function createProject(page: Page, name: string) {
  await page.goto("/");
  await page.getByLabel("Name of a new project").fill(name);
  await page.getByRole("button", { name: "Create project" }).click();
  await page.waitForURL(/import$/);
  return new URL(page.url()).pathname.replace(/\/import$/, "");
}

export const chooseFile = (page: Page, file: string | { name: string; buffer: Buffer }) =>
  page
    .locator("input[type=file]")
    .first()
    .setInputFiles(typeof file === "string" ? file : { ...file, mimeType: "text/plain" });

export async function upload(page: Page, file: Parameters<typeof chooseFile>[1]) {
  await chooseFile(page, file);
  await page.getByRole("button", { name: /^Import \d/ }).click();
  await expect(page.getByRole("article")).toHaveCount(0, { timeout: 120_000 });
}

/** Each concept's forms, with spaces between them, go to the languages A, B, C and so on. IDs run from 1. */
export function uploadWordlist(page: Page, words: Record<string, string>) {
  const rows = Object.entries(words).flatMap(([concept, forms]) =>
    forms.split(" ").map((form, i) => `${"ABCDE"[i]}\t${concept}\t${form}\n`),
  );
  return upload(page, { name: "list.tsv", buffer: Buffer.from(`DOCULECT\tCONCEPT\tFORM\n${rows.join("")}`) });
}

/** From the overview. */
export async function startRun(page: Page, { level = "Whole words", method = "auto" } = {}) {
  const question = page.getByRole("group", { name: "Whole words, roots or morphemes?" });
  const again = page.getByRole("button", { name: "Find cognates again" });
  await expect(question.or(again)).toBeVisible();
  if (await again.isVisible()) await again.click();
  await question.getByRole("radio", { name: new RegExp(`^${level}`) }).check();
  await page.getByText("More settings").click();
  await page.getByRole("combobox", { name: /^Method/ }).selectOption(method);
  await page.getByRole("button", { name: "Start", exact: true }).click();
}

export async function goTo(page: Page, screen: string) {
  const nav = page.getByRole("banner").getByRole("navigation");
  const link = nav.getByRole("link", { name: screen, includeHidden: true });
  await link.waitFor({ state: "attached" });
  if (!(await link.isVisible())) await nav.getByRole("button").click();
  await link.click();
  await expect(link).toHaveAttribute("aria-current", "page");
}

export const setRows = (page: Page) => page.getByRole("table", { name: "Sets" }).locator("tbody tr");

export const saved = (page: Page) => expect(page.getByTestId("save-state")).toHaveText("Saved");

/** The page as it stands has no serious or critical axe finding, in either theme. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).analyze();
    const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(grave.map(({ id, nodes }) => `${colorScheme}: ${id} at ${nodes[0].html}`)).toEqual([]);
  }
}

/** The sets of two or more rows in a native table, each as its sorted IDs. */
export function setsInTable(path: string) {
  const [header, ...rows] = readFileSync(path, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => line.split("\t"));
  const sets = new Map<string, string[]>();
  for (const row of rows) {
    const cogid = row[header.indexOf("COGID")];
    sets.set(cogid, [...(sets.get(cogid) ?? []), row[header.indexOf("ID")]]);
  }
  return spell([...sets.values()].filter((ids) => ids.length > 1));
}

export const spell = (sets: (string | number)[][]) =>
  sets
    .map((ids) =>
      ids
        .map(Number)
        .sort((a, b) => a - b)
        .join(" "),
    )
    .sort();
