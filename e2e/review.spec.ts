import { expectAccessible, setRows } from "./steps/common";
import { button, certain, leave, lines, openQueue, press, stored, tab, words } from "./steps/queue";
import { expect, test } from "./support/test";

test.use({ viewport: { width: 1280, height: 720 } });

test("the mouse does the same, and many proposals are accepted in one step", async ({ page, etymon }) => {
  const project = await openQueue(page, etymon);
  const server = () => stored(page, project);

  await test.step("filters and buttons leave Enter to the card", async () => {
    await button(page, "Filters").click();
    await page.getByLabel("Number of words: at least").fill("4");
    await page.getByRole("checkbox", { name: "Tongan" }).check();
    await page.keyboard.press("Escape");
    await page.getByText("Most instructive").click();
    await expect(page).toHaveURL(/sort=lesson/);
    await button(page, "Skip").click();
    const [a, b, ...rest] = await words(page);
    await lines(page).nth(0).click();
    await button(page, "Loan").click();
    await lines(page).nth(1).click();
    await leave(page, "Enter");
    expect((await server()).setOf(a)).toEqual({ [a]: "loan", ...certain(rest) });
    expect((await server()).separated(a, b)).toBe(true);
  });

  await test.step("bulk accept", async () => {
    const waiting = Number((await tab(page, "To review").innerText()).replace(/\D/g, ""));
    await press(page, "Shift+B");
    await expect(page.getByText(`${waiting} proposals accepted`)).toBeVisible();
    expect(await server()).toMatchObject({ changes: 2, sets: waiting + 1 });
    // After a reload, the diff of so large an edit has to be fetched.
    await page.reload();
    await expect(page.getByRole("button", { name: "Undo" })).toBeEnabled();
    await page.keyboard.press("z");
    await expect(tab(page, "To review")).toHaveText(`To review ${waiting}`);
    expect((await server()).sets).toBe(1);
  });

  await test.step("the table keeps its selection in the address, and leads to the queue and to sets", async () => {
    await page.goto(`${project}/sets`);
    for (const row of [0, 1]) await setRows(page).nth(row).getByLabel("Select this set").check();
    await expect(page).toHaveURL(/selected=\d+,\d+/);
    await page.reload();
    await button(page, "Accept 2 proposals").click();
    await expect(tab(page, "Accepted")).toHaveText("Accepted 3");

    const third = await setRows(page).nth(2).locator("[data-entry]").first().getAttribute("data-entry");
    await setRows(page).nth(2).getByRole("link", { name: "Open in the queue" }).click();
    await expect(lines(page).first()).toHaveAttribute("data-entry", third!);

    await page.goto(`${project}/sets?status=accepted`);
    await expect(setRows(page).getByText("loan", { exact: true })).toHaveCount(1);
    for (const row of [0, 1]) await setRows(page).nth(row).getByLabel("Select this set").check();
    await page.getByRole("link", { name: "Open side by side" }).click();
    await expect(page).toHaveURL(/\/sets\/[^?]+\?with=.+/);
  });
});

test("the queue, the table and the sheet of keys pass axe, in light and dark", async ({ page, etymon }) => {
  const project = await openQueue(page, etymon);
  await page.goto(`${project}/queue?minWords=4&sort=lesson`);
  await press(page, "1 d 2 x 3 h");
  await expect(page.getByTestId("column-counts").getByRole("button").first()).toBeVisible();
  await expectAccessible(page);
  await press(page, "g ?");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expectAccessible(page);
  await page.goto(`${project}/sets`);
  await setRows(page).first().getByLabel("Select this set").check();
  await button(page, "Filters").click();
  await expectAccessible(page);
});
