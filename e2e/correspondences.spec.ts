import {
  createFirstAccount,
  createProject,
  expectAccessible,
  goTo,
  SAMPLE,
  saved,
  startRun,
  upload,
} from "./steps/common";
import { expect, test } from "./support/test";

test("a pattern is confirmed and named, and gives a set its protoform", async ({ page, etymon }) => {
  await createFirstAccount(page, etymon);
  const project = await createProject(page, "Polynesian");
  await upload(page, SAMPLE);
  await goTo(page, "Overview");
  await startRun(page);
  await expect(page.getByRole("link", { name: "Review the sets" })).toBeVisible({ timeout: 60_000 });
  const detail = page.getByRole("region", { name: "Correspondence" });

  await test.step("proposals count only when asked for, and are marked", async () => {
    await goTo(page, "Correspondences");
    await page.getByRole("button", { name: "Count unreviewed proposals" }).click();
    await expect(page.getByTestId("basis")).toContainText(/0 accepted sets\+ \d+ unreviewed proposals/);
    await page
      .getByRole("row")
      .filter({ hasText: /l\+?r\+?l\+?l\+?r/ })
      .first()
      .click();
    await expect(detail.getByRole("heading")).toHaveText("l : r : l : l : r");
    await expect(detail.getByRole("article").first()).toContainText("unreviewed");
    await expect(detail.getByRole("article").first().locator("mark")).toHaveText([..."lrllr"]);
  });

  await test.step("keys confirm it and name its proto-sound", async () => {
    await page.keyboard.press("c");
    await page.keyboard.press("p");
    await page.keyboard.type("*L");
    await page.keyboard.press("Enter");
    const row = page.getByRole("row").filter({ hasText: "*L" });
    await expect(row.getByRole("img", { name: "confirmed" })).toBeVisible();
    await saved(page);
    await expectAccessible(page);
  });

  await test.step("a cell of the matrix is rejected, which lists its sets as irregular until that is undone", async () => {
    await page.getByRole("radio", { name: "Two languages" }).click();
    await expect(page.getByRole("button", { name: /^l : r, \d+ sets, confirmed/ })).toBeVisible();
    await page.getByRole("button", { name: /^k : t, / }).click();
    await expect(detail.getByRole("article").first().locator("mark")).toHaveText(["k", "t"]);
    await page.keyboard.press("x");
    await expectAccessible(page);
    await page.getByRole("radio", { name: "Irregular sets" }).click();
    await expect(page.getByRole("cell", { name: "rejected" }).first()).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press("z");
    await expect(page.getByRole("cell", { name: "rejected" })).toHaveCount(0);
  });

  await test.step("an alternation is declared, and the tables are downloaded", async () => {
    await page.getByRole("radio", { name: "Judgments" }).click();
    for (const name of ["f", "h", "Declare"]) await page.getByRole("button", { name, exact: true }).click();
    await expect(page.getByRole("listitem").filter({ hasText: "f ~ h" })).toContainText("all languages");
    await expectAccessible(page);
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "Export xlsx" }).click();
    expect((await download).suggestedFilename()).toBe("polynesian-correspondences-with-unreviewed-proposals.xlsx");
  });

  await test.step("one key accepts a set with its suggested protoform", async () => {
    await page.goto(`${project}/queue?q=raŋi`);
    await expect(page.getByTestId("suggested-protoform")).toContainText("*Laŋisuggested");
    await page.keyboard.press("p");
    await saved(page);
    await page.goto(`${project}/queue?status=accepted`);
    await expect(page.getByRole("heading", { name: "*Laŋi" })).toBeVisible();
    await expect(page.getByTestId("suggested-protoform")).toBeHidden();
    await goTo(page, "History");
    await expect(page.getByText("Declared the alternation")).toContainText("f ~ h");
  });
});
