import type { Page } from "@playwright/test";
import { expectAccessible, goTo, saved } from "./steps/common";
import { invite } from "./steps/invite";
import { card, leave, openQueue, stored, tab } from "./steps/queue";
import { banner, defineSession, fillInSession, handIn, judgeShare } from "./steps/sessions";
import { expect, test } from "./support/test";

test.use({ viewport: { width: 1280, height: 720 } });

const SAVES = /\/layers\/[^/]+$/;
/** Until it is called again, the page's edits do not reach the server. */
async function holdSaves(page: Page) {
  await page.route(SAVES, (route) => (route.request().method() === "POST" ? route.abort() : route.fallback()));
  return () => page.unroute(SAVES);
}

test("a session is dealt, judged blind and handed in, and no waiting edit is lost", async ({
  page,
  browser,
  etymon,
}) => {
  const project = await openQueue(page, etymon);
  const [coderA, coderB] = [
    await invite(browser, page, project, etymon.url, "Coder A"),
    await invite(browser, page, project, etymon.url, "Coder B"),
  ];
  const row = (name: string) => page.getByRole("row", { name: new RegExp(`^${name}`) });
  await leave(page, "Enter");
  await goTo(coderA, "Queue");
  const release = await holdSaves(coderA);
  const rejectedEarlier = await leave(coderA, "x");

  await test.step("a curator deals out a sample of the table's proposals", async () => {
    await page.goto(`${project}/sets?minWords=4`);
    await page.getByRole("link", { name: "Deal out" }).click();
    await expect(page.getByText("≥ 4 words")).toBeVisible();
    await expectAccessible(page);
    await fillInSession(page, { people: ["Coder A", "Coder B"], sample: 4, overlap: 50 });
    await expect(row("Coder A")).toContainText("Not started0 of 3");
  });

  await test.step("an open tab goes blind, and keeps what it had not sent", async () => {
    await expect(banner(coderA)).toContainText("0 of 3 proposals judged");
    await release();
    await expect(coderA.getByText("This browser holds 1 edit to the shared work")).toBeVisible();
    await expect(tab(coderA, "Accepted")).toHaveText("Accepted 0");
    await expect(card(coderA)).toBeVisible();
    await expect(card(coderA)).not.toContainText("%");
    await expectAccessible(coderA);
    await coderA.goto(`${project}/export`);
    await expect(coderA.getByText("This screen shows the shared work")).toBeVisible();
    await expect(coderB.getByText("You have been dealt 3 proposals.")).toBeVisible();
  });

  await test.step("handing in opens the project again", async () => {
    await judgeShare(coderA, ["Enter", "x", "n"]);
    await handIn(coderA);
    await expect(coderA.getByRole("row", { name: /^Coder A/ })).toContainText("Handed in");
    await goTo(coderA, "Queue");
    await expect(tab(coderA, "Accepted")).toHaveText("Accepted 1");
    expect((await stored(coderA, project)).verdictOn(rejectedEarlier)).toBe("rejected");
    await expect(row("Coder A")).toContainText("Handed in3 of 3");
    await expectAccessible(page);
  });

  await test.step("a verdict that was on its way when the session ended still counts", async () => {
    const release = await holdSaves(coderB);
    await judgeShare(coderB, ["Enter"]);
    await page.getByRole("button", { name: "End session" }).click();
    await page.getByRole("button", { name: "End it for everyone" }).click();
    const back = coderB.getByRole("button", { name: "Return to the project" });
    await expect(back).toBeDisabled();
    await release();
    await back.click();
    await expect(row("Coder B")).toContainText("Closed1 of 1");
  });

  await test.step("an open session lets people go to the shared work and back", async () => {
    const session = await defineSession(page, project, { name: "Open", people: ["Coder A"], sample: 2, blind: false });
    await goTo(coderA, "Overview");
    await coderA.getByRole("button", { name: "Open your share" }).click();
    await judgeShare(coderA, ["Enter"]);
    await saved(coderA);
    await coderA.getByRole("button", { name: "Go to the shared work" }).click();
    await expect(tab(coderA, "Rejected")).toHaveText("Rejected 1");

    // Handed in from elsewhere, while this browser has a verdict that it could not send.
    await goTo(coderA, "Overview");
    await coderA.getByRole("button", { name: "Open your share" }).click();
    const release = await holdSaves(coderA);
    const [late] = await judgeShare(coderA, ["x"]);
    await coderA.request.post(`/api${session}/hand-in`);
    await expect(banner(coderA)).toHaveCount(0);
    await release();
    await coderA.getByRole("button", { name: "Apply to the shared work" }).click();
    await expect(tab(coderA, "Rejected")).toHaveText("Rejected 2");
    expect((await stored(coderA, project)).verdictOn(late)).toBe("rejected");
    await goTo(page, "Sessions");
    await expect(page.getByText("All handed in")).toBeVisible();
  });
  for (const each of [coderA, coderB]) await each.context().close();
});
