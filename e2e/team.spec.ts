import { execFile } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { packagePath } from "@etymon/server/paths";
import type { Page } from "@playwright/test";
import { ACCOUNT, createFirstAccount, expectAccessible, goTo, saved, setsInTable } from "./steps/common";
import { collide, editLive } from "./steps/live";
import { card, leave, openQueue, press, stored, words } from "./steps/queue";
import { defineSession, handIn, judgeShare } from "./steps/sessions";
import { openSmallFamily, rowOf } from "./steps/small-family";
import { expect, laptopTest, test } from "./support/test";

test.use({ viewport: { width: 1280, height: 720 } });

const STUDENT = { name: "Test student", email: "student@example.org", password: "the student's password" };

async function makeLink(page: Page, label: string, role = "annotator") {
  await page.getByLabel("Who is it for?").fill(label);
  await page.locator("form").getByRole("combobox").selectOption(role);
  await page.getByRole("button", { name: "Make a link" }).click();
  return page.getByLabel(`Link for ${label}`).inputValue();
}

async function signIn(page: Page, password: string, button = "Sign in", email = STUDENT.email) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: button }).click();
}

test("three people edit live, collide, annotate blind, adjudicate and release", async ({ page, browser, etymon }) => {
  const project = await openQueue(page, etymon);
  const [first, second] = await test.step("invite", async () => {
    await goTo(page, "Team");
    const students = [];
    for (const name of ["First student", "Second student"]) {
      const student = await (await browser.newContext()).newPage();
      await student.goto(await makeLink(page, name));
      await student.getByLabel("Your name").fill(name);
      await signIn(student, STUDENT.password, "Create account and join", `${students.length}${STUDENT.email}`);
      await student.waitForURL(`**${project}`);
      students.push({ page: student, name });
    }
    return students;
  });
  await test.step("edit live", () => editLive(project, first, second));
  await test.step("collide", () => collide(project, first, second));

  const [agreed, rejected, halved, contested, edited] = await test.step("annotate blind", async () => {
    await defineSession(page, project, { people: [first.name, second.name], sample: 5 });
    const groups = await judgeShare(first.page, ["Enter", "x", "Enter", "Enter", "n"]);
    expect(await judgeShare(second.page, ["Enter", "x", "1 Enter", "x", "x"])).toEqual(groups);
    for (const student of [first, second]) await handIn(student.page);
    return groups;
  });

  const raw = await test.step("agreement", async () => {
    const pairsIn = ({ length }) => (length * (length - 1)) / 2;
    const pairs = [agreed, rejected, halved, contested].reduce((sum, group) => sum + pairsIn(group), 0);
    const share = 1 - (halved.length - 1 + pairsIn(contested)) / pairs;
    const text = share.toLocaleString("en", { style: "percent", minimumFractionDigits: 1 });
    await expect(page.getByText(`Over ${pairs} word pairs in 4 proposals`)).toBeVisible();
    await expect(page.getByRole("definition").last()).toHaveText(text);
    return text;
  });

  await test.step("adjudicate", async () => {
    const { changes } = await stored(page, project);
    const progress = page.getByTestId("settled");
    await page.getByRole("link", { name: "Adjudicate and publish" }).click();
    await expect(page.getByRole("region", { name: second.name })).toContainText(/Left out|Rejected/);
    await expectAccessible(page);
    expect(await leave(page, "w")).toEqual(halved);
    await expect(progress).toHaveText("1 of 3 settled");
    await page.reload();
    expect(await leave(page, "z")).toEqual(contested);
    expect(await leave(page, "q")).toEqual(halved);
    await leave(page, "w");
    expect(await words(page)).toEqual(edited);
    await press(page, "1 2 j Enter");
    await expect(card(page)).toHaveCount(0);
    await page.getByRole("button", { name: "Pass 2 proposals" }).click();
    await page.getByRole("button", { name: "Publish 5 proposals" }).click();
    await expect(page.getByText(`${ACCOUNT.name} published 5 proposals`)).toBeVisible();

    const shared = await stored(page, project);
    expect(shared.changes).toBe(changes + 1);
    const sizes = [agreed, rejected, halved, contested, edited].map(([word]) => Object.keys(shared.setOf(word)).length);
    expect(sizes).toEqual([agreed.length, 0, halved.length, 0, 2]);
  });

  await test.step("release", async () => {
    await page.getByRole("link", { name: "Make a gold release" }).click();
    await page.getByRole("button", { name: "New release" }).click();
    await page.getByLabel("Name").fill("1.0");
    await page.getByRole("button", { name: "Freeze the release" }).click();
    const release = page.getByRole("article", { name: "1.0" });
    await expect(release).toContainText("Pilot: blind, 2 annotators, 3 adjudicated");
    await expect(release).toContainText(`Raw agreement ${raw}`);
    await expect(release).toContainText(`${second.name} (`);
  });
  for (const student of [first, second]) await student.page.context().close();
});

test("a student is invited, judges, becomes a viewer, is removed and comes back", async ({ page, browser, etymon }) => {
  const project = await openSmallFamily(page, etymon);
  const student = await (await browser.newContext()).newPage();
  await goTo(page, "Team");

  await test.step("a revoked link is dead", async () => {
    const link = await makeLink(page, "a mistake");
    await expect(page.getByText("This link works only on this computer")).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Revoke" }).click();
    await expect(page.getByText("a mistake")).toHaveCount(0);
    await student.goto(link);
    await expect(student.getByText("Ask for a new one")).toBeVisible();
  });

  await test.step("a link makes an account, which can judge but not import", async () => {
    await student.goto(await makeLink(page, "the student"));
    await expect(student.getByText("Test owner invites you as annotator.")).toBeVisible();
    await expectAccessible(student);
    await student.getByLabel("Your name").fill(STUDENT.name);
    await signIn(student, STUDENT.password, "Create account and join");
    await goTo(student, "Import");
    await expect(student.locator("input[type=file]")).toHaveCount(0);
    await goTo(student, "Lexicon");
    for (const form of ["ɬkaka", "kaka"]) await rowOf(student, form).getByRole("checkbox").check();
    await student.keyboard.press("m");
    await expect(student.getByRole("button", { name: "Undo" }).first()).toBeEnabled();
    await saved(student);
  });

  await test.step("the open tab follows a new role, and a removal", async () => {
    await page.getByLabel(`Role of ${STUDENT.name}`).selectOption("viewer");
    await expect(student.getByRole("banner").getByTitle("Undo (Z)")).toHaveCount(0);
    await page.getByRole("button", { name: "Remove" }).click();
    await page.getByRole("button", { name: "End their access" }).click();
    await expect(student.getByText("You are no longer a member of Small family")).toBeVisible();
    await expect(student.getByText("ceniza")).toHaveCount(0);
    await goTo(page, "History");
    await expect(page.getByRole("main")).toContainText(STUDENT.name);
  });

  await test.step("an existing account joins by signing in", async () => {
    await student.context().clearCookies();
    await goTo(page, "Team");
    await student.goto(await makeLink(page, "the student again", "viewer"));
    await student.getByText("I have an account").click();
    await signIn(student, STUDENT.password);
    await student.waitForURL(`**${project}`);
  });

  await test.step("the administrator resets the password, and the student chooses their own", async () => {
    await page.goto("/account");
    await page.getByRole("button", { name: "Reset password" }).click();
    await page.getByRole("button", { name: "Reset and sign out" }).click();
    const given = await page.getByLabel(`New password for ${STUDENT.name}`).inputValue();
    await expectAccessible(page);
    await student.getByTestId("save-state").getByRole("link").click();
    await signIn(student, given);
    await student.getByRole("button", { name: "Account and preferences" }).click();
    await student.getByRole("link", { name: "Your account" }).click();
    await student.getByLabel("Current password").fill(given);
    await student.getByLabel("New password").fill(STUDENT.password);
    await student.getByRole("button", { name: "Change password" }).click();
    await expect(student.getByText("Your password is changed")).toBeVisible();
    await expect(student.getByText("All accounts")).toHaveCount(0);
  });
  await student.context().close();
});

laptopTest("--share prints the network's address, and invitations use it", async ({ page, laptop }) => {
  const network = pathToFileURL(packagePath("e2e", "support", "made-up-network.js"));
  laptop.server = laptop.run(["serve", "--share"], { NODE_OPTIONS: `--import=${network}` });
  await laptop.server.printed("Press Ctrl-C");
  const shared = `http://192.0.2.10:${laptop.environment.PORT}`;
  expect(laptop.output).toContain(`Others on your network can open ${shared}\nThe connection is not encrypted`);

  await createFirstAccount(page, laptop);
  const { id } = await (await page.request.post(`${laptop.url}/api/projects`, { data: { name: "Shared" } })).json();
  await page.goto(`${laptop.url}/projects/${id}/team`);
  expect(await makeLink(page, "a student")).toContain(`${shared}/join#`);
  await expect(page.getByText("The connection is not encrypted")).toBeVisible();
});

test("the API's example runs until its token is revoked, and a password is reset but not guessed", async ({
  page,
  request,
  etymon,
}, info) => {
  await createFirstAccount(page, etymon);
  await page.request.post("/api/projects", { data: { name: "Polynesian" } });
  await page.goto("/account");
  await page.getByLabel("What is it for?").fill("the example");
  await page.getByRole("button", { name: "Make a token" }).click();
  const env = { ETYMON_URL: etymon.url, ETYMON_TOKEN: await page.getByLabel("Token for the example").inputValue() };

  const cwd = info.outputPath();
  cpSync(packagePath("public", "samples"), join(cwd, "public", "samples"), { recursive: true });
  const blocks = readFileSync(packagePath("docs", "api.md"), "utf8").matchAll(/```js(.*?)```/gs);
  writeFileSync(join(cwd, "example.mjs"), [...blocks].map(([, code]) => code).join(""));
  const run = () => promisify(execFile)(process.execPath, ["example.mjs"], { cwd, env });

  const { stdout } = await run();
  const proposed = Number(/(\d+) proposed, 0 accepted/.exec(stdout)?.[1]);
  expect(proposed).toBeGreaterThan(20);
  expect(setsInTable(join(cwd, "sets.tsv"))).toHaveLength(proposed);

  const headers = { authorization: `Bearer ${env.ETYMON_TOKEN}` };
  const [{ id }] = await (await request.get("/api/v1/projects", { headers })).json();
  const asForm = await request.post(`/api/v1/projects/${id}/imports?name=a.csv`, { headers, multipart: { a: "b" } });
  expect(await asForm.text()).toContain("not a form");
  expect((await request.get(`/api/v1/projects/${id}/sets?levl=root`, { headers })).status()).toBe(400);

  await page.getByRole("button", { name: "Revoke" }).click();
  await page.getByRole("button", { name: "Revoke for good" }).click();
  await expect(page.getByRole("table")).toHaveCount(0);
  await expect(run()).rejects.toThrow("Send a valid token");

  const statusOf = async (data, headers = {}) =>
    (await request.post("/api/auth/sign-in/email", { data, headers: { origin: etymon.url, ...headers } })).status();
  await test.step("etymon user resets a password with Etymon running or not", async () => {
    async function reset() {
      const command = etymon.run(["user", "reset-password", ACCOUNT.email.toUpperCase()]);
      expect(await command.ended, command.output).toBe(0);
      return { email: ACCOUNT.email, password: /: (\S+)/.exec(command.output)[1] };
    }
    expect(await statusOf(await reset())).toBe(200);
    await page.close();
    await etymon.stop();
    const credentials = await reset();
    await etymon.start();
    expect(await (await request.get("/api/auth/get-session")).json()).toBeNull();
    expect(await statusOf(credentials)).toBe(200);
  });

  await test.step("guessing passwords is limited, whatever address is claimed", async () => {
    const statuses = [];
    for (let i = 0; i < 21; i++) {
      const claimed = { "x-forwarded-for": `192.0.2.${i}`, "x-real-ip": `192.0.2.${i}`, forwarded: `for=192.0.2.${i}` };
      statuses.push(await statusOf({ email: `nobody${i}@example.org`, password: "only a guess" }, claimed));
    }
    expect([statuses[0], statuses[20]]).toEqual([401, 429]);
  });
});
