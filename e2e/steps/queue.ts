// What a person does and sees in the review queue.
import { unpackLayer } from "@etymon/judgments/log/packed-layer";
import type { Page } from "@playwright/test";
import { expect } from "../support/test";
import type { Workbench } from "../support/workbench";
import { createFirstAccount, saved } from "./common";

export const card = (page: Page) => page.getByRole("article");
export const lines = (page: Page) => card(page).locator("[data-entry]");
export const offers = (page: Page) => page.getByRole("group", { name: "Suggested words and sets" }).getByRole("button");
export const tab = (page: Page, name: string) => page.getByRole("radiogroup").getByText(new RegExp(`^${name} \\d`));

/** Opens the sample's queue, and gives the project's address. */
export async function openQueue(page: Page, etymon: Workbench) {
  await createFirstAccount(page, etymon);
  await page.getByRole("button", { name: "Open the sample" }).click();
  await page.getByRole("link", { name: "Review the sets" }).click({ timeout: 120_000 });
  await expect(lines(page).first()).toBeVisible();
  return new URL(page.url()).pathname.replace(/\/queue$/, "");
}

/** The IDs of the card's words, from the top. */
export async function words(page: Page) {
  await expect(lines(page).first()).toBeVisible();
  return lines(page).evaluateAll((rows) => rows.map((row) => Number(row.dataset.entry)));
}

export async function press(page: Page, keys: string) {
  await expect(lines(page).first()).toBeVisible();
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Presses keys that lead to another card, and gives the words of the one that was left. */
export async function leave(page: Page, keys: string) {
  const left = await words(page);
  const key = await card(page).getAttribute("data-key");
  await press(page, keys);
  await expect(card(page)).not.toHaveAttribute("data-key", key!);
  return left;
}

/** What the server holds, once every edit is saved. */
export async function stored(page: Page, project: string) {
  await saved(page);
  const { layerId, level } = await (await page.request.get(`/api${project}`)).json();
  const { packed, sequence } = await (await page.request.get(`/api${project}/layers/${layerId}`)).json();
  const judgments = unpackLayer(packed);
  const membershipsWith = (word: number) => judgments.membershipsOfSet(judgments.setOf(level, word)?.id ?? "");
  return {
    changes: sequence,
    sets: judgments.rows.sets.size,
    comments: [...judgments.rows.comments.values()].map((comment) => comment.text),
    /** The status of each word of this word's set, by ID. */
    setOf: (word: number) => Object.fromEntries(membershipsWith(word).map((row) => [row.member, row.status])),
    separated: (a: number, b: number) => judgments.separationsWithin(level, [a, b]).length > 0,
    verdictOn: (group: number[]) => judgments.verdictsOn(level, group)[0]?.outcome,
  };
}

export const certain = (ids: number[]) => Object.fromEntries(ids.map((id) => [id, "certain"]));

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
