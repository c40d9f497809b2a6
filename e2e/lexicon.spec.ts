import type { Page } from "@playwright/test";
import { expectAccessible, saved } from "./steps/common";
import { makeSet, openSmallFamily, pickWord, rowOf } from "./steps/small-family";
import { expect, test } from "./support/test";

const listed = (page: Page) =>
  expect.poll(async () => {
    const boxes = page.locator("tbody").getByRole("checkbox");
    const labels = await boxes.evaluateAll((all) => all.map((box) => box.ariaLabel));
    return labels.join(" ").replaceAll("Select ", "");
  });

test("entries are searched, filtered and sorted, and the address keeps it all", async ({ page, etymon }) => {
  await openSmallFamily(page, etymon);
  const search = page.getByRole("searchbox");
  await page.keyboard.press("/");
  await page.keyboard.type("ARBOL");
  await listed(page).toBe("pátan patan");
  await search.fill("pátan");
  await page.getByRole("button", { name: "Mind accents and case" }).click();
  await listed(page).toBe("pátan");
  await search.fill("k V C #");
  await listed(page).toBe("kit ɬkak kin");
  await page.getByRole("button", { name: "Form", exact: true }).click();
  await listed(page).toBe("kin kit ɬkak");
  await page.getByRole("combobox", { name: "Language" }).selectOption("West");
  await listed(page).toBe("kin ɬkak");
  await rowOf(page, "kin").getByRole("checkbox").check();
  await page.waitForURL(/selected=/);
  await page.reload();
  await listed(page).toBe("kin ɬkak");
  await expect(rowOf(page, "kin").getByRole("checkbox")).toBeChecked();

  await page.keyboard.press("i");
  await expect(page.getByRole("complementary")).toContainText("PAGE33");
  await expectAccessible(page);

  await page.getByRole("combobox", { name: "Search in" }).selectOption("Sounds");
  await search.fill("(k V");
  await expect(page.getByText("The pattern is not complete")).toBeVisible();
  await page.getByRole("button", { name: "Show all entries" }).click();
  await page.getByRole("combobox", { name: "Kind of entry" }).selectOption("Loans");
  await listed(page).toBe("kawayu");
});

test("sets are made by hand, and the history tells and reverts it", async ({ page, etymon }) => {
  await openSmallFamily(page, etymon);
  await expect(rowOf(page, "kin")).toBeVisible();
  for (const key of ["Space", "ArrowDown", "ArrowDown", "ArrowDown", "Space", "m"]) await page.keyboard.press(key);
  await expect(rowOf(page, "kaka")).toContainText("2 words");
  await makeSet(page, "pátan", "patan");

  await rowOf(page, "ɬkak").getByRole("checkbox").check();
  await page.keyboard.press("a");
  await page.keyboard.type("ceniza");
  await expect(page.getByRole("listbox").getByRole("option")).toHaveCount(2);
  await expectAccessible(page);
  await pickWord(page, " fogon");
  await expect(rowOf(page, "ɬkak")).toContainText("3 words");
  await rowOf(page, "kawayu").getByText("South").click();
  await page.keyboard.press("o");
  const standing = page.getByRole("combobox", { name: "In a set or not" });
  await standing.selectOption("Confirmed alone");
  await listed(page).toBe("kawayu");
  await standing.selectOption("Not in a set");
  await listed(page).toBe("kit kawayu batan kin");
  // The address follows a filter within 50 ms, and would cancel a navigation begun before that.
  await expect(page).toHaveURL(/standing=free/);

  await page.getByRole("link", { name: "History" }).click();
  const changes = page.getByRole("list", { name: "History" }).getByRole("listitem");
  await expect(changes).toContainText([
    "Test ownerConfirmed alone: kawayu",
    "Put ɬkak in the set of ɬkaka, kaka",
    "Accepted pátan, patan",
    "Accepted ɬkaka, kaka",
  ]);
  await changes.nth(2).getByRole("button", { name: "Revert" }).click();
  await expect(changes.first()).toContainText("Took back: Accepted pátan, patan");
  await expect(changes.nth(3)).toContainText("reverted");
  await expectAccessible(page);
  await page.goBack();
  await listed(page).toBe("pátan kit patan kawayu batan kin");
});

test("a correction shows at once, offline and in another tab, and can be taken back", async ({ page, etymon }) => {
  const project = await openSmallFamily(page, etymon);
  const other = await page.context().newPage();
  await other.goto(`${project}/lexicon`);
  await expect(rowOf(other, "kaka")).toBeVisible();

  await rowOf(page, "kaka").getByText("kaka", { exact: true }).first().dblclick();
  await page.keyboard.press("Home");
  await page.getByRole("toolbar", { name: "Special characters" }).getByRole("button", { name: "ɬ" }).click();
  await page.keyboard.type("a");
  await expectAccessible(page);
  await page.route("**/api/**", (route) => route.abort());
  await page.keyboard.press("Enter");
  await expect(rowOf(page, "ɬakaka").getByRole("deletion")).toHaveText("kaka");
  await expect(rowOf(page, "ɬakaka").getByTitle("ɬ a k a k a")).toBeVisible();
  await expect(page.getByTestId("save-state")).toContainText("Offline");
  await page.unroute("**/api/**");
  await saved(page);
  await expect(rowOf(other, "ɬakaka")).toBeVisible();
  await other.getByRole("searchbox").fill("# F a k");
  await listed(other).toBe("ɬakaka");

  await page.keyboard.press("z");
  await expect(rowOf(page, "kaka").getByRole("deletion")).toHaveCount(0);
  await listed(other).toBe("");

  await page.keyboard.press("g");
  await page.keyboard.type("; gris");
  await page.mouse.click(5, 5);
  await saved(page);
  await page.reload();
  await expect(rowOf(page, "kaka")).toContainText("ceniza del fogón; gris");
  await page.getByRole("button", { name: "Correct the gloss of kaka" }).click();
  await page.getByRole("button", { name: "Restore" }).click();
  await expect(rowOf(page, "kaka")).not.toContainText("gris");
});
