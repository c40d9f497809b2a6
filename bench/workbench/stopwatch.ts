import type { Page } from "@playwright/test";

const GIVE_UP_MS = 120_000;

interface Watch {
  selectors: string[];
  /** The clock starts at the next event of this type, or else it started with the navigation. */
  event?: string;
  giveUpMs: number;
}

/** Runs in the page. For each selector in turn, the time until the end of the first frame in which it matches. */
async function watch({ selectors, event, giveUpMs }: Watch): Promise<number[]> {
  const start = event
    ? (await new Promise<Event>((resolve) => addEventListener(event, resolve, { capture: true, once: true }))).timeStamp
    : 0;
  const times: Promise<number>[] = [];
  await new Promise(requestAnimationFrame);
  for (const selector of selectors) {
    while (!document.querySelector(selector)) {
      if (performance.now() - start > giveUpMs) throw new Error(`${location} never showed ${selector}`);
      await new Promise(requestAnimationFrame);
    }
    // A task that is queued from a frame's callback runs once that frame has been laid out and painted.
    times.push(new Promise((resolve) => setTimeout(() => resolve(performance.now() - start))));
  }
  return Promise.all(times);
}

/** Milliseconds from the event that `act` causes until each selector matches. None may match beforehand. */
export async function timeAction(page: Page, event: string, act: () => Promise<unknown>, ...selectors: string[]) {
  for (const selector of selectors) {
    if (await page.locator(selector).count()) throw new Error(`${selector} matches already, so it times nothing.`);
  }
  const watching = page.evaluate(watch, { selectors, event, giveUpMs: GIVE_UP_MS });
  // A page evaluates in order, so once this has answered the listener is in place.
  await page.evaluate("0");
  return (await Promise.all([watching, act()]))[0];
}

/** Milliseconds from the start of loading an address afresh until the selector matches. */
export async function timeLoad(page: Page, address: string, selector: string): Promise<number> {
  await page.goto(address, { waitUntil: "commit", timeout: GIVE_UP_MS });
  return (await page.evaluate(watch, { selectors: [selector], giveUpMs: GIVE_UP_MS }))[0];
}

/** By nearest rank. */
export const percentile = (times: number[], share: number) =>
  times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];
