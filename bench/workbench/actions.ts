// What a person does on the screens, each many times over. Every function gives its times in milliseconds.
import type { Page } from "@playwright/test";
import { timeAction, timeLoad } from "./stopwatch";

/** A quick reviewer's pause between two actions. The aim is three seconds a set. */
const PAUSE_MS = 400;

/** For each table, what its first row holds once its words have arrived. */
export const FIRST_ROW = {
  sets: "table[aria-label=Sets] tbody tr:first-child [data-entry]",
  lexicon: "table[aria-label=Lexicon] tbody tr:first-child input",
};
export type TableName = keyof typeof FIRST_ROW;

export const CARD = "article[data-key] [data-entry]";

async function repeat<Item, Time>(page: Page, items: Item[], action: (item: Item) => Promise<Time>): Promise<Time[]> {
  const times = [];
  for (const item of items) {
    await page.waitForTimeout(PAUSE_MS);
    times.push(await action(item));
  }
  return times;
}

const turns = (count: number) => [...Array(count).keys()];

/** Accepts one card after another. Each gives the time to the next card, and the time until the edit is saved. */
export async function acceptCards(page: Page, project: string, count: number): Promise<number[][]> {
  await timeLoad(page, `${project}/queue`, CARD);
  return repeat(page, turns(count), async () => {
    const key = await page.locator("article[data-key]").getAttribute("data-key");
    const next = `article[data-key]:not([data-key="${key}"]) [data-entry]`;
    const saved = `body:has(${next}) [data-testid=save-state] .lucide-check`;
    return timeAction(page, "keydown", () => page.keyboard.press("Enter"), next, saved);
  });
}

export const loadTable = (page: Page, project: string, table: TableName, count: number) =>
  repeat(page, turns(count), () => timeLoad(page, `${project}/${table}`, FIRST_ROW[table]));

/** Comes to the table from the queue, which is loaded afresh each time so that none of the table's rows is cached. */
export const goToTable = (page: Page, project: string, table: TableName, count: number) =>
  repeat(page, turns(count), async () => {
    await timeLoad(page, `${project}/queue`, CARD);
    await page.waitForTimeout(PAUSE_MS);
    const link = page.locator(`nav a[href$="/${table}"]`);
    return (await timeAction(page, "click", () => link.click(), FIRST_ROW[table]))[0];
  });

/** Opens a table, and gives the selectors of its first row while it is whole and once it has been narrowed. */
async function openWhole(page: Page, project: string, table: TableName) {
  await timeLoad(page, `${project}/${table}`, FIRST_ROW[table]);
  const whole = `[aria-rowcount="${await page.locator("table[aria-rowcount]").getAttribute("aria-rowcount")}"]`;
  return {
    whole: FIRST_ROW[table].replace("table", `table${whole}`),
    narrowed: FIRST_ROW[table].replace("table", `table:not(${whole})`),
  };
}

/** Each text must match something. It arrives at once, as when it is pasted. */
export async function search(page: Page, project: string, table: TableName, texts: string[]) {
  const { whole, narrowed } = await openWhole(page, project, table);
  const box = page.getByRole("searchbox");
  return repeat(page, texts, async (text) => {
    const [time] = await timeAction(page, "input", () => box.fill(text), narrowed);
    await box.clear();
    await page.locator(whole).first().waitFor();
    return time;
  });
}

/** Filters the sets by each language in turn. */
export async function filterSets(page: Page, project: string, count: number) {
  const { whole, narrowed } = await openWhole(page, project, "sets");
  await page.getByRole("button", { name: "Filter" }).click();
  const boxes = await page.locator(":popover-open").getByRole("checkbox").all();
  return repeat(page, turns(count), async (turn) => {
    const box = boxes[turn % boxes.length];
    const [time] = await timeAction(page, "click", () => box.click(), narrowed);
    await box.click();
    await page.locator(whole).first().waitFor();
    return time;
  });
}

/** Opens a different accepted set each time, from their table. */
export async function openSets(page: Page, project: string, count: number) {
  await timeLoad(page, `${project}/sets?status=accepted`, FIRST_ROW.sets);
  return repeat(page, turns(count), async (turn) => {
    await page.locator("div:has(> table[aria-rowcount])").evaluate((rows, share) => {
      rows.scrollTop = share * rows.scrollHeight;
    }, turn / count);
    await page.waitForTimeout(PAUSE_MS);
    const link = page.locator('tbody a[href*="/sets/"]').nth(4);
    const shown = "main:has([data-entry]) [data-testid=missing]";
    const [time] = await timeAction(page, "click", () => link.click(), shown);
    await page.goBack();
    await page.locator(FIRST_ROW.sets).first().waitFor();
    return time;
  });
}
