import { createFirstAccount, createProject, expectAccessible, goTo, saved, startRun, upload } from "./steps/common";
import { expect, test } from "./support/test";

// South has h for the others' k. Its word for 'dog' is irregular.
const STEMS = {
  alu: "water",
  amo: "moon",
  iti: "tree",
  ula: "night",
  omi: "rain",
  ewa: "tooth",
  ani: "blood",
  uto: "skin",
};
const ROWS = [
  ...Object.entries(STEMS).flatMap(([stem, gloss]) => [`North\tk${stem}\t${gloss}`, `South\th${stem}\t${gloss}`]),
  "North\tkenemi\tdog",
  "South\tpenemi\tdog",
];
const table = (name: string, rows: string[]) => ({
  name,
  buffer: Buffer.from(["DOCULECT\tFORM\tGLOSS", ...rows].join("\n")),
});

test("a card shows its evidence, and a word imported after the run is found and added", async ({ page, etymon }) => {
  await createFirstAccount(page, etymon);
  const project = await createProject(page, "Evidence");
  await upload(page, table("two.tsv", ROWS));
  await goTo(page, "Overview");
  await startRun(page);
  await expect(page.getByRole("link", { name: "Review the sets" })).toBeVisible({ timeout: 60_000 });

  await test.step("the weakest member is flagged, with its reason", async () => {
    await page.goto(`${project}/queue?q=dog`);
    await expect(page.getByText("rare correspondence p ~ k")).toBeVisible();
    await expect(page.getByRole("button", { name: "k ~ p: 0 other sets" })).toBeVisible();
    await page.keyboard.press("h");
    await expect(page.getByTestId("why")).toContainText("shared word‘dog’");
    await expect(page.getByTestId("why")).toContainText("South p faces North k in no other set.");
    await expectAccessible(page);
  });

  await test.step("a count opens the sets that show the correspondence, and keys stay in the list", async () => {
    await page.goto(`${project}/queue?q=water`);
    await page.getByRole("button", { name: "k ~ h: 7 other sets" }).click();
    const list = page.getByRole("dialog", { name: "Correspondence k ~ h" });
    await expect(list.getByRole("listitem")).toHaveCount(7);
    await expect(list.getByRole("listitem").filter({ hasText: "moon" }).locator("mark")).toHaveText(["k", "h"]);
    await expectAccessible(page);
    await page.keyboard.press("x");
    await page.keyboard.press("Escape");
    await expect(list).toBeHidden();
    await expect(page.getByRole("radio", { name: "Rejected 0" })).toBeVisible();
  });

  await test.step("a later dictionary is searched", async () => {
    await goTo(page, "Import");
    await upload(page, table("east.tsv", ["East\tgalu\twater; river", "East\tmiso\tfish", "East\tsurin\twater"]));
    await page.goto(`${project}/queue?q=water`);
    await page.getByRole("button", { name: "Who is missing" }).click();
    await expect(page.getByTestId("missing").getByRole("listitem").first()).toContainText("galu");
    await expectAccessible(page);
    await page.keyboard.press("q");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("radio", { name: "Accepted 1" })).toBeVisible();
    await saved(page);
  });

  await test.step("a word that is dropped is not offered again", async () => {
    await page.goto(`${project}/queue?status=accepted`);
    await page.getByRole("button", { name: "Who is missing" }).click();
    const missing = page.getByTestId("missing");
    await expect(missing).toContainText("Every language has a word here.");
    await page.keyboard.press("3");
    await page.keyboard.press("Enter");
    await saved(page);
    await page.goto(`${project}/queue?status=accepted`);
    await page.getByRole("button", { name: "Who is missing" }).click();
    await missing.getByRole("button", { name: "Show weaker candidates" }).click();
    await expect(missing).toContainText("miso");
    await expect(missing).not.toContainText("galu");
  });
});
