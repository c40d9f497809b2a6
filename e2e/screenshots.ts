// Makes the pictures in docs/images from the sample: `npm run screenshots`.
import { freePort } from "@etymon/server/launcher/free-port";
import { packagePath } from "@etymon/server/paths";
import { temporaryFolder } from "@etymon/server/testing/temporary-postgres";
import { chromium } from "@playwright/test";
import { ACCOUNT, createFirstAccount, goTo } from "./steps/common";
import { invite } from "./steps/invite";
import { defineSession, handIn, judgeShare } from "./steps/sessions";
import { findChromium } from "./support/chromium";
import { Workbench } from "./support/workbench";

const REVIEWED = 60;
const SETTLE_MS = 3000;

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
} finally {
  await browser.close();
  await etymon.stop();
  home.remove();
}
