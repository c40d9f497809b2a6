import { createFirstAccount, createProject, expectAccessible, goTo, startRun, uploadWordlist } from "./steps/common";
import { card, certain, leave, lines, press, stored } from "./steps/queue";
import { expect, test } from "./support/test";

// Invented words. Their IDs run from 1, row by row.
const WORDS = {
  hand: "makan makan makat tulis tulis",
  water: "chuchut chuchut shkan shkan wiri",
  stone: "chiwish chiwish chiwish lapo",
};

test("a wordlist is sorted concept by concept, by keyboard and by mouse", async ({ page, etymon }) => {
  await createFirstAccount(page, etymon);
  const project = await createProject(page, "Wordlist");
  await uploadWordlist(page, WORDS);
  await goTo(page, "Overview");
  await startRun(page, { method: "sca" });
  await page.getByRole("link", { name: "Review by concept" }).click({ timeout: 60_000 });
  const columns = () => lines(page).evaluateAll((rows) => rows.map((row) => row.dataset.column).join(""));
  await expect.poll(columns).toBe("00011");
  await expectAccessible(page);

  await test.step("a word moves to another set, a draft is undone first, and one change stores the concept", async () => {
    await press(page, "3 W 1 X");
    expect(await columns()).toBe("20111");
    await press(page, "Z 3 Z Escape 3 D");
    expect(await columns()).toBe("00111");
    await leave(page, "Enter");
    const now = await stored(page, project);
    expect([now.changes, now.setOf(1), now.setOf(4)]).toEqual([
      1,
      certain([1, 2]),
      { ...certain([4, 5]), 3: "doubtful" },
    ]);
    expect(now.separated(1, 3)).toBe(true);
  });

  await test.step("two keys merge two sets, and undo comes back to the concept", async () => {
    await leave(page, "W Q Enter");
    expect((await stored(page, project)).setOf(6)).toEqual(certain([6, 7, 8, 9]));
    await expect(page.getByTestId("progress")).toHaveText("2 of 3 reviewed");
    await expect(page.getByText("No word in E")).toBeVisible();
    await leave(page, "Z");
    await expect(card(page)).toHaveAttribute("data-key", "water");
    expect(await columns()).toBe("00112");
  });

  await test.step("a click or a drag moves a word, and the search opens a concept", async () => {
    await lines(page).nth(4).getByRole("cell").first().click();
    await lines(page).first().locator("[draggable]").dragTo(lines(page).first().getByRole("cell").nth(1));
    expect(await columns()).toBe("10110");
    await page.keyboard.press("/");
    await page.keyboard.type("HAN\n");
    await expect(card(page)).toContainText("doubtful");
    await page.reload();
    await expect(card(page)).toHaveAttribute("data-key", "hand");
    await press(page, "M");
    await page.keyboard.type("Two roots\n");
    expect((await stored(page, project)).comments).toEqual(["Two roots"]);
  });
});
