// A few invented words, for the specs of the screens where sets are made by hand.
import type { Page } from "@playwright/test";
import { expect } from "../support/test";
import type { Workbench } from "../support/workbench";
import { createFirstAccount, createProject, upload } from "./common";

const TABLE = `DOCULECT	FORM	TOKENS	GLOSS	LOAN	PAGE
North	ɬkaka	ɬ k a k a	ceniza		11
North	pátan	p a t a n	árbol		12
North	kit	k i t	yo		13
South	kaka	k a k a	ceniza del fogón		21
South	patan	p a t a n	árbol; palo		22
South	kawayu	k a w a j u	caballo	1	23
West	ɬkak	ɬ k a k	polvo		31
West	batan	b a t a n	leña		32
West	kin	k i n	mi		33
`;

/** Leaves the page at the Lexicon, and gives the project's address. */
export async function openSmallFamily(page: Page, etymon: Workbench) {
  await createFirstAccount(page, etymon);
  const project = await createProject(page, "Small family");
  await upload(page, { name: "words.tsv", buffer: Buffer.from(TABLE) });
  await page.goto(`${project}/lexicon`);
  await expect(page.getByText("9 entries")).toBeVisible();
  return project;
}

export const rowOf = (page: Page, form: string) =>
  page.getByRole("row").filter({ has: page.getByLabel(`Select ${form}`, { exact: true }) });

/** In the Lexicon. Gives the address of the set's page. */
export async function makeSet(page: Page, ...forms: string[]) {
  for (const form of forms) await rowOf(page, form).getByRole("checkbox").check();
  await page.keyboard.press("m");
  return (await rowOf(page, forms[0]).getByRole("link").getAttribute("href"))!;
}

/** In the word picker, which is open. */
export async function pickWord(page: Page, text: string) {
  await expect(page.getByRole("dialog").getByRole("combobox", { name: "Search", exact: true })).toBeFocused();
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}
