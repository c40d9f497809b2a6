import { expectAccessible, goTo } from "./steps/common";
import { card, leave, openQueue, stored, tab } from "./steps/queue";
import { expect, test } from "./support/test";

test.use({ viewport: { width: 1280, height: 720 } });

test("one click refreshes the queue from decisions, and says what changed", async ({ page, etymon }) => {
  const project = await openQueue(page, etymon);
  await page.getByText("Most instructive").click();
  for (const key of ["Enter", "Enter", "x", "Enter", "Enter", "Enter"]) await leave(page, key);
  await page.getByRole("button", { name: "Refresh" }).click();

  await expect(page.getByText(/Run 2 found .* since the previous run/)).toBeVisible();
  expect((await stored(page, project)).sets).toBe(5);
  await expect(page.getByTestId("progress")).toHaveText(/^6 of \d+ reviewed/);
  const count = Number(/(\d+) proposals? gained/.exec(await page.getByText(/gained or lost words/).innerText())?.[1]);
  await page.getByRole("button", { name: "Show the changed ones" }).click();
  await expect(tab(page, "To review")).toHaveText(`To review ${count}`);
  await expect(card(page)).toBeVisible();
  await expectAccessible(page);

  await goTo(page, "Overview");
  await expect(page.getByText(/Refreshed from an earlier search/)).toBeVisible();
  await expect(page.getByText(/It learnt from 5 accepted sets/)).toBeVisible();
  await page.getByRole("button", { name: "Grow my sets" }).click();
  await expect(page.getByText(/Added words to accepted sets/)).toBeVisible();
});
