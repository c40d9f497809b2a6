import type { Locator } from "@playwright/test";
import { setRows } from "./steps/common";
import { button, card, certain, leave, lines, offers, openQueue, press, stored, tab, words } from "./steps/queue";
import { expect, test } from "./support/test";

test.use({ viewport: { width: 1280, height: 720 } });

test("each decision is made by keyboard, as one change that undo takes back with its card", async ({
  page,
  etymon,
}) => {
  const project = await openQueue(page, etymon);
  const server = () => stored(page, project);

  await test.step("accept, undo and redo", async () => {
    const first = await leave(page, "Enter");
    expect((await server()).setOf(first[0])).toEqual(certain(first));
    const second = await leave(page, "z");
    expect(await words(page)).toEqual(first);
    expect((await server()).sets).toBe(0);
    await leave(page, "Shift+Z");
    expect(await words(page)).toEqual(second);
    expect((await server()).sets).toBe(1);
  });

  await test.step("reject, unsure, skip and go back", async () => {
    const rejected = await leave(page, "x");
    const unsure = await leave(page, "n");
    const skipped = await leave(page, "ArrowRight");
    expect([rejected, unsure, skipped].map((await server()).verdictOn)).toEqual(["rejected", "unsure", undefined]);
    await expect(tab(page, "Unsure")).toHaveText("Unsure 1");
    for (const earlier of [skipped, unsure, rejected]) {
      await leave(page, "ArrowLeft");
      expect(await words(page)).toEqual(earlier);
    }
    await expect(card(page).getByText("Rejected")).toBeVisible();
  });

  await page.goto(`${project}/queue?minWords=5`);
  const before = (await server()).changes;

  await test.step("drop a word", async () => {
    const [a, dropped, ...rest] = await leave(page, "2 Enter");
    const { setOf, separated } = await server();
    expect(setOf(a)).toEqual(certain([a, ...rest]));
    expect(separated(a, dropped)).toBe(true);
  });

  await test.step("split, picking by number and by arrows", async () => {
    const [a, b, c, ...rest] = await leave(page, "1 ArrowDown ArrowDown Space s");
    const { setOf, separated } = await server();
    expect([setOf(a), setOf(c)]).toEqual([certain([a, b]), certain([c, ...rest])]);
    expect(separated(a, c)).toBe(true);
  });

  await test.step("split with a word dropped", async () => {
    const [a, b, c, ...rest] = await leave(page, "1 2 Shift+S 3 x Enter");
    const { setOf, separated } = await server();
    expect([setOf(a), setOf(c), setOf(rest[0])]).toEqual([certain([a, b]), {}, certain(rest)]);
    expect([separated(c, a), separated(c, rest[0])]).toEqual([true, true]);
  });

  await test.step("mark words, after taking marks and picks back", async () => {
    await press(page, "a l");
    await expect(card(page).getByText("loan", { exact: true })).toHaveCount(5);
    await press(page, "z Escape 4 x Escape");
    const [a, b, c, ...rest] = await leave(page, "1 d 2 l 3 c Enter");
    expect((await server()).setOf(a)).toEqual({ [a]: "doubtful", [b]: "loan", [c]: "compare", ...certain(rest) });
  });
  expect((await server()).changes).toBe(before + 4);

  await test.step("drag a word onto a button, or onto nothing", async () => {
    async function drag(row: number, target: Locator) {
      await lines(page).nth(row).locator("[draggable]").dragTo(target);
      await expect(lines(page).locator(":checked")).toHaveCount(0);
    }
    await drag(0, card(page).getByRole("heading"));
    await drag(1, page.locator("[aria-keyshortcuts=X]"));
    await drag(2, button(page, "Loan"));
    await expect(lines(page).nth(1)).toContainText("dropped");
    await expect(lines(page).nth(2).getByText("loan", { exact: true })).toBeVisible();
    await press(page, "Control+z Control+z Control+z Control+z");
    await expect(lines(page).nth(1)).not.toContainText("dropped");
    expect((await server()).changes).toBe(before + 4);
  });

  await test.step("comment, in letters that are also keys", async () => {
    await press(page, "m");
    await page.keyboard.type("x1 sz? See the dialects");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("list", { name: "Comments" })).toContainText("x1 sz? See the dialects");
    expect(await server()).toMatchObject({ changes: before + 5, comments: ["x1 sz? See the dialects"] });
  });

  await test.step("a comment that was typed but not sent goes with the decision", async () => {
    await press(page, "m");
    await page.keyboard.type("Unsent");
    await leave(page, "Escape Enter");
    expect((await server()).comments).toContain("Unsent");
  });

  await test.step("the queue resumes with its filters and its card, and undo reaches back past a reload", async () => {
    const accepted = await leave(page, "Enter");
    await leave(page, "ArrowRight");
    const here = await words(page);
    await server();
    await page.goto(`${project}/queue`);
    await expect(page).toHaveURL(/minWords=5/);
    expect(await words(page)).toEqual(here);
    await leave(page, "z");
    expect(await words(page)).toEqual(accepted);
  });
});

test("words and sets are added to a card by keyboard", async ({ page, etymon }) => {
  const project = await openQueue(page, etymon);
  const server = () => stored(page, project);
  await page.goto(`${project}/queue?maxWords=3&sort=lesson`);

  /** Skips cards until the first offer is of the kind wanted, and takes it. */
  async function take(isMerge: boolean) {
    for (;;) {
      await expect(card(page).getByTestId("column-counts").getByRole("button").first()).toBeVisible();
      const [offer] = await offers(page).allInnerTexts();
      if (offer && /Merge \d/.test(offer) === isMerge) break;
      await leave(page, "ArrowRight");
    }
    const own = await words(page);
    await press(page, "q");
    await expect(offers(page).first()).toHaveAttribute("aria-pressed", "true");
    const all = await leave(page, "Enter");
    expect(all.length - own.length > 1).toBe(isMerge);
    expect(all).toEqual(expect.arrayContaining(own));
    expect((await server()).setOf(own[0])).toEqual(certain(all));
  }
  await test.step("a near miss", () => take(false));
  await test.step("a suggested merge", () => take(true));

  await test.step("why, and who is missing", async () => {
    await press(page, "h");
    await expect(page.getByTestId("why")).toBeVisible();
    await press(page, "g");
    await expect(page.getByTestId("missing")).toBeVisible();
    await press(page, "g");
    await expect(page.getByTestId("missing")).toBeHidden();
  });

  await test.step("a word found by search, whose own proposal then extends the set", async () => {
    await page.goto(`${project}/queue?q=evening&in=gloss`);
    const evening = await words(page);
    await page.goto(`${project}/queue?q=moon&in=gloss`);
    const moon = await words(page);
    await press(page, "f");
    await page.keyboard.type("evening");
    await page.keyboard.press("Enter");
    await expect(lines(page)).toHaveCount(moon.length + 1);
    const all = await words(page);
    await press(page, "Enter");
    expect((await server()).setOf(moon[0])).toEqual(certain(all));

    await page.keyboard.press("/");
    await page.keyboard.type("evening");
    await page.keyboard.press("Enter");
    await expect(card(page).getByText("Extends an accepted set")).toBeVisible();
    await expect(card(page).getByText("new", { exact: true })).toHaveCount(evening.length - 1);
    await press(page, "v");
    await expect(page).toHaveURL(/\/sets\/.+/);
  });

  await test.step("a large set fits, and is picked from on a Spanish keyboard", async () => {
    await page.goto(`${project}/sets?minWords=5&maxWords=5`);
    for (const row of [0, 1, 2]) await setRows(page).nth(row).getByLabel("Select this set").check();
    await button(page, "Merge 3 sets").click();
    await server();
    await page.goto(`${project}/queue?status=accepted&minWords=15`);
    await expect(lines(page).nth(14)).toBeInViewport({ ratio: 1 });
    const all = await words(page);
    const type = (key: string, code: string) => page.dispatchEvent("main", "keydown", { key, code, shiftKey: true });
    await type('"', "Digit2");
    await type("?", "Minus");
    await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toBeVisible();
    await press(page, "x Escape Enter");
    await expect(tab(page, "Accepted")).toHaveText("Accepted 0");
    expect((await server()).setOf(all[0])).toEqual(certain(all.toSpliced(11, 1)));
  });
});
