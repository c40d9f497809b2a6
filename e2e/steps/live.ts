// What two people do who work in one project at the same time.
import type { Page } from "@playwright/test";
import { expect } from "../support/test";
import { saved } from "./common";
import { card, leave, press, stored, tab, words } from "./queue";

/** Someone who is signed in and may judge. Their page may be at another web process than their colleague's. */
export interface Person {
  page: Page;
  name: string;
}

const keyOf = async (page: Page) => (await words(page)) && (await card(page).getAttribute("data-key"))!;

async function openQueue({ page }: Person, project: string, proposal?: string) {
  await page.goto(new URL(`${project}/queue${proposal ? `?proposal=${proposal}` : ""}`, page.url()).href);
  if (proposal) await expect(card(page)).toHaveAttribute("data-key", proposal);
  return keyOf(page);
}

/**
 * They get different sets and see each other. The first accepts one that the second is looking at, whose keys then
 * decide nothing. It needs three waiting proposals, and accepts one.
 */
export async function editLive(project: string, first: Person, second: Person) {
  await Promise.all([openQueue(first, project), openQueue(second, project)]);
  await expect(first.page.getByRole("img", { name: new RegExp(`^Also here: .*${second.name}`) })).toBeVisible();
  await expect.poll(async () => (await keyOf(first.page)) !== (await keyOf(second.page))).toBe(true);
  await expect(first.page.getByRole("button", { name: "Accept", exact: true })).toBeEnabled();

  await openQueue(second, project, await keyOf(first.page));
  await expect(card(first.page)).toContainText(`${second.name} is here too`);
  await expect(card(second.page)).toContainText(`${first.name} is here too`);
  const { changes } = await stored(first.page, project);
  await press(second.page, "1");
  const accepted = await leave(first.page, "Enter");
  const notice = second.page.getByRole("status").filter({ hasText: `${first.name} changed this just now` });
  await expect(notice.getByRole("definition")).toHaveText([/^not decided /, /^set /]);
  await leave(second.page, "Enter p ArrowRight");
  const after = await stored(second.page, project);
  expect([after.changes, Object.keys(after.setOf(accepted[0])).length]).toEqual([changes + 1, accepted.length]);
}

/**
 * The second rejects a proposal while their edits cannot reach the server, and the first accepts it. The second is then
 * shown both, and applies theirs on top. It needs one waiting proposal, and leaves it rejected.
 */
export async function collide(project: string, first: Person, second: Person) {
  // Both ask for it by name, since a card that the queue dealt gives way to a colleague's claim.
  const proposal = await openQueue(first, project);
  for (const person of [first, second]) await openQueue(person, project, proposal);
  await second.page.route("**/layers/*", (route) => route.abort());
  await press(second.page, "x");
  await expect(second.page.getByTestId("save-state")).toHaveText("Offline: 1 edit waiting");
  const group = await leave(first.page, "Enter");
  await saved(first.page);
  await second.page.unroute("**/layers/*");

  const chooser = second.page.getByRole("alert").filter({ hasText: `${first.name} changed this first` });
  await expect(chooser.getByRole("term")).toHaveText(["Before", "Now", "With yours"]);
  await expect(chooser.getByRole("definition")).toHaveText([/^not decided \S/, /^set \S/, /^rejected \S/]);
  expect((await stored(second.page, project)).verdictOn(group)).toBe("accepted");
  await chooser.getByRole("button", { name: "Apply mine on top" }).click();
  await expect(tab(first.page, "Rejected")).not.toHaveText("Rejected 0");
  expect((await stored(second.page, project)).verdictOn(group)).toBe("rejected");
}
