import type { Locator, Page } from "@playwright/test";
import { expectAccessible, saved } from "./steps/common";
import { makeSet, openSmallFamily, pickWord } from "./steps/small-family";
import { expect, test } from "./support/test";

const forms = (within: Locator) => within.locator("[data-entry] [data-form]");
const words = (page: Page) => page.getByRole("region", { name: "Alignment" });
const field = (within: Page | Locator, name: string) => within.getByRole("textbox", { name, exact: true });

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test("an edited alignment takes in new words, outlasts a correction, and shows everywhere", async ({
  page,
  etymon,
}) => {
  const project = await openSmallFamily(page, etymon);
  const address = await makeSet(page, "ɬkaka", "kaka");
  await saved(page);
  await page.goto(address);
  const rows = page.getByTestId("alignment-row");
  await expect(rows).toHaveText(["ɬkaka", "·kaka"]);

  await page.getByRole("button", { name: "Remove the gap in column 1 of kaka" }).click();
  await expect(rows).toHaveText(["ɬkaka", "kaka·"]);
  await press(page, "g", "ArrowDown", "Space", "Space");
  await expect(rows).toHaveText(["ɬkaka·", "··kaka"]);
  await press(page, "Backspace", "End", "Space", "Home", "i");
  await expect(rows).toHaveText(["ɬkaka·", "·kak·a"]);
  await expect(page.getByRole("button", { name: "Ignore column 1" })).toHaveAttribute("aria-pressed", "true");

  await press(page, "Escape", "f");
  await pickWord(page, "polvo");
  await expect(rows).toHaveText(["ɬkaka·", "·kak·a", "ɬkak··"]);
  await page.getByRole("button", { name: "Correct the form kaka" }).click();
  await page.getByRole("dialog").getByRole("textbox").fill("gaga");
  await press(page, "Enter");
  await expect(rows).toHaveText(["ɬkaka·", "·gag·a", "ɬkak··"]);
  await expect(page.getByText("form changed: check its row")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Keep the fitted rows" }).click();
  await expect(page.getByText("form changed: check its row")).toHaveCount(0);

  await saved(page);
  await page.goto(`${project}/sets?status=accepted`);
  await expect(page.getByRole("table")).toContainText("·gag·a");
  await page.goto(address);
  await page.getByRole("button", { name: "Reset" }).click();
  await expect(rows).toHaveText(["ɬkaka", "·gaga", "ɬkak·"]);
});

test("typed text outlasts a reload, a colleague's edit and the loss of the set's words", async ({ page, etymon }) => {
  await openSmallFamily(page, etymon);
  const address = await makeSet(page, "kit", "kin");
  await saved(page);
  await page.goto(address);
  await field(page, "Protoform").fill("*ki");
  await press(page, "Enter", "m");
  await page.keyboard.type("A pronoun?");
  await field(page, "Notes").fill("Half a thou");
  await page.reload();
  await expect(field(page, "Notes")).toHaveValue("Half a thou");
  await field(page, "Write a comment").press("Enter");
  await expect(page.getByRole("list", { name: "Comments" })).toContainText("A pronoun?");
  await saved(page);

  const other = await page.context().newPage();
  await other.goto(address);
  await expect(field(other, "Notes")).toHaveValue("Half a thou");
  await field(other, "Label").fill("I");
  await press(other, "Enter");
  await expect(field(page, "Label")).toHaveValue("I");
  await field(page, "Label").fill("me");
  await press(other, "z");
  await expect(page.getByText("While you were typing")).toBeVisible();
  await page.getByRole("button", { name: "Apply mine on top" }).click();
  await expect(field(other, "Label")).toHaveValue("me");

  await press(page, "2", "d");
  await expect(words(page).getByText("doubtful", { exact: true })).toBeVisible();
  await press(page, "2", "x");
  await expect(page.getByText("This set has lost its words")).toBeVisible();
  await expect(field(page, "Notes")).toHaveValue("Half a thou");
  await expect(field(page, "Protoform")).toHaveValue("*ki");
  const dropping = page.getByRole("listitem").filter({ hasText: "Dropped kin from kit" });
  await dropping.getByRole("button", { name: "Revert" }).click();
  await expect(forms(words(page))).toHaveText(["kit", "kin"]);
});

test("words move between two sets side by side, and an address follows their merge", async ({ page, etymon }) => {
  await openSmallFamily(page, etymon);
  const ash = await makeSet(page, "ɬkaka", "kaka", "batan");
  const tree = await makeSet(page, "pátan", "patan", "ɬkak");
  await saved(page);
  await page.goto(ash);
  await expect(forms(words(page))).toHaveCount(3);
  await press(page, "b");
  await pickWord(page, "arbol");
  const [left, right] = ["Left set", "Right set"].map((name) => page.getByRole("region", { name }));
  await left.locator("[data-entry]", { hasText: "batan" }).dragTo(right.locator("[data-entry]").first());
  await expect(forms(left)).toHaveText(["ɬkaka", "kaka"]);
  await press(page, "5", "Shift+ArrowLeft");
  await expect(forms(left)).toHaveText(["ɬkaka", "kaka", "ɬkak"]);
  await expect(forms(right)).toHaveText(["pátan", "patan", "batan"]);
  await field(right, "Notes").fill("On trees");
  await press(page, "Escape");
  await expectAccessible(page);

  await press(page, "j");
  await page.getByRole("button", { name: "Join them anyway" }).click();
  await expect(forms(words(page))).toHaveCount(6);
  await saved(page);
  await page.goto(tree);
  await expect(page.getByText("was merged into this one")).toBeVisible();
  await expect(field(page, "Notes")).toHaveValue("On trees");
  await press(page, "z");
  await expect(forms(words(page))).toHaveText(["pátan", "patan", "batan"]);
});

test("a missing word is one key from being added", async ({ page, etymon }) => {
  await openSmallFamily(page, etymon);
  const address = await makeSet(page, "pátan", "batan");
  await saved(page);
  await page.goto(address);
  await expect(page.getByTestId("missing")).toContainText("patan");
  await press(page, "q");
  await expect(forms(words(page))).toHaveText(["pátan", "patan", "batan"]);
});
