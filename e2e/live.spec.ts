import { freePort } from "@etymon/server/launcher/free-port";
import { ACCOUNT, expectAccessible, saved } from "./steps/common";
import { invite } from "./steps/invite";
import { card, leave, lines, openQueue, press, stored, tab, words } from "./steps/queue";
import { expect, test } from "./support/test";

test.use({ viewport: { width: 1280, height: 720 } });

const STUDENT = "Test student";

test("one can ask for an expert, and people at two web processes get different sets and miss no edit", async ({
  page,
  browser,
  etymon,
}) => {
  const project = await openQueue(page, etymon);
  await test.step("a set waits for an expert in a queue of its own until it is decided", async () => {
    const asked = await words(page);
    await press(page, "j");
    await page.getByLabel("Your question").fill("Is the first a loan?");
    await expectAccessible(page);
    await page.keyboard.press("Enter");
    await expect(tab(page, "For an expert")).toHaveText("For an expert 1");

    await leave(page, "Enter");
    await leave(page, "ArrowLeft");
    await press(page, "v");
    await page.getByRole("main", { name: "Cognate set" }).getByRole("button", { name: "Needs an expert" }).click();
    await page.getByRole("button", { name: "Leave it for an expert" }).click();
    await expect(page.getByText("Asked for an expert on")).toBeVisible();

    await page.goto(`${project}/queue?status=referred`);
    await expect(tab(page, "For an expert")).toHaveText("For an expert 2");
    await expect(card(page)).toContainText(`${ACCOUNT.name} asks for an expertIs the first a loan?`);
    await expectAccessible(page);
    expect(await leave(page, "x")).toEqual(asked);
    await press(page, "Enter");
    await expect(page.getByText("No set needs an expert.")).toBeVisible();
    expect((await stored(page, project)).verdictOn(asked)).toBe("rejected");
    await page.keyboard.press("z");
    await expect(tab(page, "For an expert")).toHaveText("For an expert 1");
    await tab(page, "To review").click();
  });

  const environment = { DATABASE_URL: etymon.databaseUrl, PORT: String(await freePort()) };
  async function startSecond() {
    const server = etymon.run(["serve", "--no-worker"], environment);
    await server.printed("Press Ctrl-C");
    return server;
  }
  const server = await startSecond();
  const student = await invite(browser, page, project, `http://127.0.0.1:${environment.PORT}`, STUDENT);

  await test.step("the sets of someone who leaves go to the colleague who passed them", async () => {
    const held = await words(page);
    await student.goto(`${project}/queue`);
    expect(await words(student)).not.toEqual(held);
    await page.goto("/");
    await expect(student.getByRole("img", { name: "Also here" })).toHaveCount(0);
    await leave(student, "ArrowRight");
    expect(await words(student)).toEqual(held);
  });

  await test.step("Ctrl-C stops a server that has a stream open, and its tab then misses nothing", async () => {
    expect(await server.stop()).toBe(0);
    await expect(student.getByTestId("save-state")).toHaveText("Offline");
    await page.goto(`${project}/queue`);
    await leave(page, "n");
    await saved(page);
    await startSecond();
    await expect(tab(student, "Unsure")).toHaveText("Unsure 1");
  });

  await test.step("with more windows than a browser has connections, all still save and follow", async () => {
    const windows = [];
    for (let i = 0; i < 6; i++) {
      windows.push(await page.context().newPage());
      await windows[i].goto(`${project}/queue`);
      await expect(lines(windows[i]).first()).toBeVisible();
    }
    await leave(windows[5], "n");
    for (const each of [page, windows[0], student]) await expect(tab(each, "Unsure")).toHaveText("Unsure 2");
  });
  await student.context().close();
});
