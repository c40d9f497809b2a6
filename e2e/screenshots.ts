// Makes the pictures in docs/images from the sample: `npm run screenshots`.
import { readFileSync } from "node:fs";
import { groupBy } from "@etymon/engine/basics/maps";
import { freePort } from "@etymon/server/launcher/free-port";
import { packagePath } from "@etymon/server/paths";
import { temporaryFolder } from "@etymon/server/testing/temporary-postgres";
import { chromium } from "@playwright/test";
import { ACCOUNT, createFirstAccount, createProject, goTo, SAMPLE, startRun, upload } from "./steps/common";
import { invite } from "./steps/invite";
import { defineSession, handIn, judgeShare } from "./steps/sessions";
import { findChromium } from "./support/chromium";
import { Workbench } from "./support/workbench";

const CONCEPT = "head";
const REVIEWED = 60;
const SETTLE_MS = 3000;

/** Each word's first meaning stands for a concept, and those that most languages have make the list. */
function sampleAsWordlist(): string {
  const [, ...lines] = readFileSync(SAMPLE, "utf8").trimEnd().split("\n");
  const rows = lines.map((line) => line.split("\t")).map(([name, form, gloss]) => [name, form, gloss.split(/[;,]/)[0]]);
  const concepts = [...groupBy(rows, ([, , concept]) => concept).values()].filter(({ length }) => length >= 5);
  return [["DOCULECT", "FORM", "CONCEPT"], ...concepts.flat()].map((row) => `${row.join("\t")}\n`).join("");
}

const home = temporaryFolder();
const etymon = new Workbench(home.path, await freePort());
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  await etymon.start();
  const viewport = { width: 1280, height: 720 };
  const page = await browser.newPage({ baseURL: etymon.url, locale: "en", viewport, deviceScaleFactor: 1.5 });
  async function picture(name: string) {
    await page.waitForTimeout(SETTLE_MS);
    await page.screenshot({ path: packagePath("docs", "images", `${name}.png`) });
  }

  await createFirstAccount(page, etymon);
  await page.getByRole("button", { name: "Open the sample" }).click();
  await page.getByRole("link", { name: "Review the sets" }).click({ timeout: 120_000 });
  await page.getByRole("searchbox").fill("sky");
  await page.waitForTimeout(SETTLE_MS);
  await page.getByRole("button", { name: /Why$/ }).click();
  await picture("queue");
  await page.getByRole("searchbox").clear();
  await page.getByRole("searchbox").blur();
  for (let card = 0; card < REVIEWED; card++) {
    await page.locator("article [data-entry]").first().waitFor();
    await page.keyboard.press("Enter");
  }

  await goTo(page, "Overview");
  await picture("overview");
  const project = new URL(page.url()).pathname;
  await goTo(page, "Correspondences");
  await picture("correspondences");
  await page.goto(`${project}/sets?status=accepted&sort=words&desc=true`);
  await page.locator('tbody a[href*="/sets/"]').first().click();
  await picture("set");

  const student = await invite(browser, page, project, etymon.url, "Student");
  const session = await defineSession(page, project, { people: [ACCOUNT.name, "Student"], sample: 3 });
  await judgeShare(page, ["Enter", "Enter", "Enter"]);
  await judgeShare(student, ["2 Enter", "2 Enter", "Enter"]);
  await Promise.all([page, student].map(handIn));
  await page.goto(`${session}/adjudicate`);
  await picture("adjudication");

  await createProject(page, "Polynesian wordlist");
  await upload(page, { name: "wordlist.tsv", buffer: Buffer.from(sampleAsWordlist()) });
  await goTo(page, "Overview");
  await startRun(page);
  await page.getByRole("link", { name: "Review by concept" }).click({ timeout: 120_000 });
  await page.getByRole("navigation", { name: "Concepts" }).getByRole("searchbox").fill(CONCEPT);
  await page.keyboard.press("Enter");
  await picture("concepts");
} finally {
  await browser.close();
  await etymon.stop();
  home.remove();
}
