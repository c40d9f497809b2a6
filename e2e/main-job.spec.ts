import { installGates } from "@etymon/server/testing/gates";
import type { Locator, Page } from "@playwright/test";
import {
  ACCOUNT,
  chooseFile,
  createFirstAccount,
  createProject,
  DICTIONARIES,
  SAMPLE,
  saved,
  setRows,
  setsInTable,
  spell,
  startRun,
  upload,
} from "./steps/common";
import { tab } from "./steps/queue";
import { expect, test } from "./support/test";

async function entriesOf(row: Locator) {
  await expect(row.locator("[data-entry]").first()).toBeVisible();
  return row.locator("[data-entry]").evaluateAll((words) => words.map((word) => Number(word.dataset.entry)));
}

async function download(page: Page) {
  await saved(page);
  const arrival = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download accepted sets" }).click();
  return setsInTable(await (await arrival).path());
}

test("dictionaries go in, and reviewed sets come out, across a restart", async ({ page, etymon }, info) => {
  await createFirstAccount(page, etymon);
  const project = await createProject(page, "Main job");
  await upload(page, DICTIONARIES);
  await page.getByRole("link", { name: "Next: find cognates" }).click();
  await startRun(page, { method: "general" });
  await page.getByRole("link", { name: "Review the sets" }).click({ timeout: 120_000 });
  await page.getByRole("link", { name: "Sets", exact: true }).click();

  // In both files an entry's ID is its row's number.
  await test.step("the proposals are those of the command line", async () => {
    const out = info.outputPath("detected.tsv");
    await etymon.run(["detect", DICTIONARIES, "--method", "general", "--out", out]).ended;
    const { runId } = await (await page.request.get(`/api${project}`)).json();
    const proposals = await (await page.request.get(`/api${project}/runs/${runId}/proposals`)).json();
    expect(proposals.length).toBeGreaterThan(100);
    expect(spell(proposals.map((proposal) => proposal.members))).toEqual(setsInTable(out));
  });

  const first = setRows(page).first();
  const decided = async (count: number) => expect(tab(page, "Accepted")).toHaveText(`Accepted ${count}`);
  const accepted = await entriesOf(first);
  await first.getByRole("button", { name: "Accept" }).click();
  await decided(1);

  const rejected = await entriesOf(first);
  await first.getByRole("button", { name: "Reject" }).click();
  await expect(tab(page, "Rejected")).toHaveText("Rejected 1");

  const merged = [...(await entriesOf(first)), ...(await entriesOf(setRows(page).nth(1)))];
  for (const row of [first, setRows(page).nth(1)]) await row.getByLabel("Select this set").check();
  await page.getByRole("button", { name: "Merge 2 sets" }).click();
  await decided(2);

  await page.getByRole("button", { name: "Words" }).click();
  await expect.poll(async () => (await entriesOf(first)).length).toBeGreaterThanOrEqual(4);
  const [a, b, ...kept] = await entriesOf(first);
  for (const entry of [a, b]) await first.locator(`[data-entry="${entry}"]`).click();
  await page.getByRole("button", { name: "Split off 2 words" }).click();
  await decided(4);

  await test.step("an undone edit leaves no trace", async () => {
    await first.getByRole("button", { name: "Accept" }).click();
    await decided(5);
    await page.getByRole("button", { name: "Undo" }).click();
    await decided(4);
  });
  const gold = spell([accepted, merged, [a, b], kept]);
  expect(await download(page)).toEqual(gold);

  await etymon.restart("SIGKILL");
  expect(etymon.setupLink).toBeNull();
  await page.goto(`${project}/sets?status=rejected`);
  expect(await entriesOf(setRows(page).last())).toEqual(rejected);
  expect(await download(page)).toEqual(gold);

  await test.step("undo and redo reach back past the restart", async () => {
    await page.getByRole("button", { name: "Undo" }).click();
    await decided(2);
    await page.getByRole("button", { name: "Redo" }).click();
    expect(await download(page)).toEqual(gold);
  });
});

test("edits made while the server is away wait, across a reload, and arrive", async ({ page, etymon }) => {
  await createFirstAccount(page, etymon);
  await page.getByRole("button", { name: "Open the sample" }).click();
  await expect(page.getByText("A language model wrote these words")).toBeVisible();
  await page.getByRole("link", { name: "Review the sets" }).click({ timeout: 60_000 });
  await page.getByRole("link", { name: "Sets", exact: true }).click();
  const accepted = await entriesOf(setRows(page).first());

  await page.route("**/layers/*", (route) => (route.request().method() === "POST" ? route.abort() : route.continue()));
  await setRows(page).first().getByRole("button", { name: "Accept" }).click();
  await expect(page.getByTestId("save-state")).toHaveText("Offline: 1 edit waiting");
  await page.reload();
  await expect(page.getByTestId("save-state")).toHaveText("Offline: 1 edit waiting");
  await expect(tab(page, "Accepted")).toHaveText("Accepted 1");
  await page.unrouteAll();
  expect(await download(page)).toEqual(spell([accepted]));

  await test.step("when the browser finds the disk full too, it warns before the tab is left", async () => {
    const gates = await installGates(() => etymon.databaseUrl);
    await gates.close(["edit writes"], "full");
    const warns = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await setRows(page).first().getByRole("button", { name: "Accept" }).click();
    await expect(page.getByTestId("save-state")).toHaveText("Disk full: 1 edit waiting");
    await expect.poll(warns).toBe(true);
    await gates.open();
    await saved(page);
    expect(await warns()).toBe(false);
  });
});

test("a file is mapped in the preview, and one that cannot be read stores nothing", async ({ page, etymon }) => {
  await createFirstAccount(page, etymon);
  await createProject(page, "Uploads");

  await chooseFile(page, {
    name: "broken.csv",
    buffer: Buffer.from("gloss,form,language\nagua,pa,Uno\nfuego, lumbre,ta,Uno\nagua,ba,Dos\n"),
  });
  await expect(page.getByRole("article").getByRole("alert")).toContainText(/cannot be read.*Line \d/s);
  await expect(page.getByRole("article").getByRole("button", { name: /^Import/ })).toBeDisabled();
  await page.getByRole("button", { name: "Cancel" }).click();

  await chooseFile(page, {
    name: "lista.csv",
    buffer: Buffer.from("form;qué dice\nskata;niño\nkuxi;maíz\n", "latin1"),
  });
  await page.getByLabel("Column qué dice holds").selectOption("gloss");
  await page.getByLabel("Language", { exact: true }).fill("Papantla");
  await expect(page.getByRole("row", { name: /^Papantla 2/ })).toBeVisible();
  await expect(page.getByTestId("entries-as-read")).toContainText("niño");

  await test.step("an import that found the disk full is tried again without its file", async () => {
    const gates = await installGates(() => etymon.databaseUrl);
    await gates.close(["import writes"], "full");
    await page.getByRole("button", { name: "Import 2 entries" }).click();
    await expect(page.getByRole("article").getByRole("alert")).toContainText(/disk.*is full/);
    await gates.open();
    await page.reload();
    await page.getByRole("button", { name: "Try again" }).click();
  });
  await expect(page.locator("tbody tr")).toHaveText([/Papantla2.*lista\.csv/]);
});

test("nothing is open without signing in, and the set-up link works once", async ({ page, etymon, browser }) => {
  const link = etymon.setupLink!;
  const setUp = (token: string) =>
    page.request.post("/api/setup", { data: { ...ACCOUNT, email: "b@example.org", token } });
  expect((await setUp("a guess")).status()).toBe(400);
  await createFirstAccount(page, etymon);
  expect((await setUp(link.split("#")[1])).status()).toBe(400);
  const project = await createProject(page, "Private");
  await upload(page, SAMPLE);
  const crossSite = await page.request.post(`/api${project}/runs`, {
    data: {},
    headers: { Origin: "https://example.org" },
  });
  expect(crossSite.status()).toBe(403);

  const visitor = await browser.newPage({ baseURL: etymon.url });
  expect((await visitor.request.get("/api/health")).status()).toBe(200);
  expect((await visitor.request.get(`/api${project}`)).status()).toBe(401);
  expect((await visitor.request.post("/api/auth/sign-up/email", { data: ACCOUNT })).status()).toBe(404);
  await visitor.goto(`${project}/sets`);
  await expect(visitor).toHaveURL(/sign-in$/);
  await visitor.getByLabel("Email").fill(ACCOUNT.email);
  await visitor.getByLabel("Password").fill("not the password");
  await visitor.getByRole("button", { name: "Sign in" }).click();
  await expect(visitor.getByText("The email or the password is wrong.")).toBeVisible();
  await visitor.getByLabel("Password").fill(ACCOUNT.password);
  await visitor.getByRole("button", { name: "Sign in" }).click();
  await expect(visitor.getByRole("link", { name: /Private/ })).toBeVisible();
  await visitor.getByRole("button", { name: "Account and preferences" }).click();
  await visitor.getByRole("button", { name: "Sign out" }).click();
  await expect(visitor).toHaveURL(/sign-in$/);
  await visitor.close();
});
