// What a curator and the people who take part do in an annotation session.
import type { Page } from "@playwright/test";
import { expect } from "../support/test";
import { goTo, saved } from "./common";
import { card, press, words } from "./queue";

export const banner = (page: Page) => page.getByRole("complementary", { name: "Your share of a session" });

interface Plan {
  name?: string;
  /** Their names. */
  people: string[];
  sample: number;
  /** The percentage that two people judge. */
  overlap?: number;
  blind?: boolean;
}

/** Fills in the form that is on the page, and gives the address of the session's page, where it ends. */
export async function fillInSession(page: Page, { name = "Pilot", people, sample, overlap = 100, blind = true }: Plan) {
  await page.getByLabel("Name of the session").fill(name);
  await page.getByLabel("Random sample of").fill(String(sample));
  for (const person of people) await page.getByRole("checkbox", { name: person }).check();
  if (people.length > 1) await page.getByLabel("Judged by more than one").fill(String(overlap));
  if (!blind) await page.getByRole("radio", { name: /^Open/ }).check();
  await page.getByRole("button", { name: "Start the session" }).click();
  await expect(page.getByRole("heading", { name: "Progress" })).toBeVisible();
  return new URL(page.url()).pathname;
}

export async function defineSession(page: Page, project: string, plan: Plan) {
  await page.goto(`${project}/sessions`);
  await page.getByRole("link", { name: "New session" }).click();
  return fillInSession(page, plan);
}

/**
 * From any screen of the project, judges one card with each of these strings of keys, and gives the cards' words.
 * People who hold the same items meet them in the same order.
 */
export async function judgeShare(page: Page, keys: string[]) {
  await expect(banner(page)).toBeVisible();
  await goTo(page, "Queue");
  const judged: number[][] = [];
  for (const each of keys) {
    judged.push(await words(page));
    const key = await card(page).getAttribute("data-key");
    await press(page, each);
    await expect(page.locator(`article[data-key="${key}"]`)).toHaveCount(0);
  }
  return judged;
}

export async function handIn(page: Page) {
  await saved(page);
  await banner(page).getByRole("button", { name: "Hand in" }).click();
  await banner(page).getByRole("button", { name: "Hand in for good" }).click();
  await expect(banner(page)).toHaveCount(0);
}
