import type { Page } from "@playwright/test";
import {
  ACCOUNT,
  createFirstAccount,
  createProject,
  expectAccessible,
  goTo,
  startRun,
  uploadWordlist,
} from "./steps/common";
import { card, leave, lines, press, stored } from "./steps/queue";
import { defineSession, handIn, judgeShare } from "./steps/sessions";
import { expect, test } from "./support/test";

// Model-written words. Their IDs run from 1, row by row.
const WORDS = {
  moon: "kwal-lisan kwal-lisan kwal-tumpu kwal-tumpu kwali-san",
  hand: "makan makan kin-makan",
};

/** Each word's parts, each followed by its set's number. */
const expectParts = (page: Page, words: string) =>
  expect
    .poll(() =>
      lines(page).evaluateAll((rows) =>
        rows.map((row) => [...row.querySelectorAll("[data-set]")].map((part) => part.textContent).join("-")).join(" "),
      ),
    )
    .toBe(words);

test("boundaries and sets of parts are edited by keyboard, undone, and kept by the next run", async ({
  page,
  etymon,
}) => {
  await createFirstAccount(page, etymon);
  const project = await createProject(page, "Compounds");
  await uploadWordlist(page, WORDS);
  await goTo(page, "Overview");
  await startRun(page, { level: "Morphemes", method: "sca" });
  await page.getByRole("link", { name: "Review by concept" }).click({ timeout: 60_000 });
  const asRun = "kwal1-lisan2 kwal1-lisan2 kwal1-tumpu3 kwal1-tumpu3";
  await expectParts(page, `${asRun} kwali1-san2`);
  const network = page.getByRole("img", { name: "Similarity network of the parts" });
  await expect(network.locator("circle")).toHaveCount(10);
  await expectAccessible(page);

  await test.step("adjudication adds a part of another word", async () => {
    const editor = page.url();
    await defineSession(page, project, { people: [ACCOUNT.name], sample: 1 });
    const [item] = await judgeShare(page, ["n"]);
    await handIn(page);
    await page.getByRole("link", { name: "Adjudicate and publish" }).click();
    await expect(lines(page)).toHaveCount(item.length);
    await press(page, "f");
    await page.keyboard.type(item.includes(8) ? "tumpu\n" : "kin\n");
    await expect(page.getByRole("dialog", { name: /^Which part/ })).toBeVisible();
    await press(page, "2");
    await expect(lines(page)).toHaveCount(item.length + 1);
    await page.goto(editor);
    await expectParts(page, `${asRun} kwali1-san2`);
  });

  await test.step("a boundary moves, goes and comes, and accepts nothing", async () => {
    await press(page, "ArrowUp Shift+ArrowLeft");
    await expectParts(page, `${asRun} kwal1-isan2`);
    await expect(network.locator("[data-selected] title")).toHaveText("E: kwal");
    await press(page, "Backspace Z ArrowLeft C");
    await expectParts(page, `${asRun} kwal1-isa2-n`);
    await press(page, "Z");
    await expectParts(page, `${asRun} kwal1-isan2`);
    expect((await stored(page, project)).sets).toBe(0);
  });

  await test.step("a part is assigned and split off, and sets are merged", async () => {
    await press(page, "3");
    await expectParts(page, `${asRun} kwal1-isan3`);
    await press(page, "S");
    await expectParts(page, `${asRun} kwal1-isan`);
    await press(page, "ArrowUp Space ArrowUp ArrowUp M");
    await expectParts(page, "kwal1-lisan2 kwal1-lisan2 kwal1-tumpu2 kwal1-tumpu2 kwal1-isan");
    await press(page, "Z");
    await expectParts(page, `${asRun} kwal1-isan`);
    await leave(page, "Enter");
    await expect(page.getByTestId("progress")).toHaveText("1 of 2 reviewed");
  });

  await test.step("the next run keeps all that, and a card aligns parts and opens their editor", async () => {
    await stored(page, project);
    await goTo(page, "Overview");
    await startRun(page, { level: "Morphemes", method: "sca" });
    await expect(page.getByText("3 were already accepted or rejected.")).toBeVisible({ timeout: 60_000 });
    await goTo(page, "Queue");
    await expect(card(page).locator("[data-rest=before]")).toHaveText(["", "", "kin"]);
    await expectAccessible(page);
    await press(page, "Shift+P");
    await expectParts(page, "makan1 makan1 kin-makan1");
    await press(page, "Enter");
    await page.waitForURL(/queue/);
    await goTo(page, "Lexicon");
    await expect(page.getByTestId("parts").nth(4)).toHaveText(/^kwal\d+isan$/);
    await expect(page.getByText("1 of 2 parts judged")).toBeVisible();
  });
});
