import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  CLDF_DICTIONARY,
  CLDF_WORDLIST,
  LIFT,
  sheetRows,
  TOOLBOX,
  workbookOf,
} from "@etymon/formats/testing/dictionaries";
import type { Page } from "@playwright/test";
import { zipSync } from "fflate";
import { createProject as createByApi } from "../bench/workbench/project";
import { createFirstAccount, createProject, expectAccessible, goTo, startRun, upload } from "./steps/common";
import { expect, test } from "./support/test";

const cardOf = (page: Page, name: string) => page.getByRole("article", { name });
const importOf = (page: Page, name: string) => page.getByRole("listitem", { name });

function choose(page: Page, files: Record<string, string | Uint8Array>) {
  const given = Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) }));
  return page.getByLabel("Choose files").setInputFiles(given);
}

async function drop(page: Page, files: Record<string, string>) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.getByTestId("drop-zone").dispatchEvent("drop", { dataTransfer });
}

/** A page's script cannot put a folder in a DataTransfer, so the browser itself is told to drag one in. */
async function dragIn(page: Page, path: string) {
  const { x, y } = (await page.getByTestId("drop-zone").boundingBox())!;
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await browser.send("Input.dispatchDragEvent", { type, x: x + 10, y: y + 10, data });
  }
}

test("several files are previewed with their choices, imported at once, and reported on", async ({ page, etymon }) => {
  await createFirstAccount(page, etymon);
  await createProject(page, "Formats");
  const list = "forma,glosa\nskata,niño\n,agua\nkuxi,maíz\n";
  await drop(page, {
    "a.lift": LIFT,
    "b.db": TOOLBOX,
    "Coyutla.csv": list,
    "notes.pdf": "%PDF-1.4",
    "wide.csv": "gloss,Alto,Bajo\nperro,chichi,chichí\n",
  });
  await expect(cardOf(page, "notes.pdf").getByRole("alert")).toContainText("PDF");
  await cardOf(page, "a.lift").getByLabel("Language", { exact: true }).fill("Papantla");
  await expect(cardOf(page, "a.lift").getByLabel("Definitions in")).toBeVisible();
  await cardOf(page, "wide.csv").getByLabel("Language of column Bajo").fill("Costa");
  await expect(cardOf(page, "wide.csv").getByRole("row", { name: /Costa chichí/ })).toBeVisible();

  const header = ["forma", "glosa"];
  const sheets = { Uno: sheetRows(header, ["kiwi", "árbol"]), Dos: sheetRows(header, ["makan", "mano"]) };
  await choose(page, { "book.xlsx": workbookOf(sheets).bytes });
  await cardOf(page, "book.xlsx").getByLabel("Sheet").selectOption("Dos");
  await expect(cardOf(page, "book.xlsx").getByTestId("entries-as-read")).toContainText("makan");
  await expectAccessible(page);

  await page.getByRole("button", { name: "Import all 6" }).click();
  await expect(page.getByText("1 file was not imported")).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole("article")).toHaveCount(1);
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.locator("tbody td:first-child")).toContainText(["Papantla", "Coyutla", "Alto", "Costa", "Dos"]);

  const imported = importOf(page, "Coyutla.csv");
  await imported.getByRole("button", { name: "Report: 1 note" }).click();
  await expect(imported).toContainText(/Line 3.*skipped/);
  const arrival = page.waitForEvent("download");
  await imported.getByRole("link", { name: "Download the report" }).click();
  expect(readFileSync(await (await arrival).path(), "utf8")).toMatch(/"Coyutla.csv","3","forma"/);

  await choose(page, { "Coyutla (1).csv": list });
  await expect(page.getByRole("article")).toContainText("these very entries already, from Coyutla.csv");
  await expect(page.getByRole("button", { name: "Import 2 entries" })).toBeDisabled();
  await expectAccessible(page);
  await page.getByLabel("Import it anyway").check();
  await page.getByRole("button", { name: "Import 2 entries" }).click();
  await expect(importOf(page, "Coyutla (1).csv")).toContainText("2 entries");
});

test("CLDF comes as a folder or piece by piece, and its cognates as judgments", async ({ page, etymon }, info) => {
  await createFirstAccount(page, etymon);
  const project = await createProject(page, "CLDF");
  const { "cldf-metadata.json": metadata, ...tables } = CLDF_DICTIONARY;
  await choose(page, { "cldf-metadata.json": metadata });
  await expect(page.getByRole("article").getByRole("alert")).toContainText("Add the tables that lie beside it");
  await choose(page, tables);
  await expect(page.getByTestId("entries-as-read")).toContainText("also kaman");
  await page.getByRole("button", { name: "Import 2 entries" }).click();
  await expect(page.getByRole("article")).toHaveCount(0);

  for (const [name, text] of Object.entries(CLDF_WORDLIST)) {
    mkdirSync(dirname(info.outputPath(name)), { recursive: true });
    writeFileSync(info.outputPath(name), text);
  }
  await page.getByLabel("Choose a folder").setInputFiles(info.outputPath("cldf"));
  await page.getByRole("button", { name: "Cancel" }).click();
  await dragIn(page, info.outputPath("cldf"));
  await expect(page.getByRole("article")).toContainText(/machine.*never become judgments/);
  await page.getByLabel("Import the file’s cognate codes as judgments: 1 set").check();
  await page.getByLabel("Level of the codes").selectOption("root");
  await page.getByRole("button", { name: "Import 3 entries" }).click();
  await expect(page.getByRole("article")).toHaveCount(0);

  await goTo(page, "History");
  await expect(page.getByText("Imported the cognate codes of cldf: 1 set")).toBeVisible();
  await page.goto(`${project}/sets?status=accepted`);
  await expect(page.getByRole("table", { name: "Sets" })).toContainText("papa");
  await goTo(page, "Lexicon");
  await page.getByRole("row", { name: /kam/ }).click();
  await page.getByRole("button", { name: "Details" }).click();
  await expect(page.getByRole("definition").filter({ hasText: "kaman" })).toBeVisible();
});

test("an undone import leaves every screen, and comes back with its judgments", async ({ page, etymon }) => {
  await createFirstAccount(page, etymon);
  const project = await createProject(page, "Undoing");
  const words = ["lima\thand", "mata\teye", "ono\tsix", "toto\tblood"];
  const table = (...names: string[]) =>
    Buffer.from(
      ["DOCULECT\tFORM\tGLOSS", ...names.flatMap((name) => words.map((word) => `${name}\t${word}`))].join("\n"),
    );
  await upload(page, { name: "others.tsv", buffer: table("Tongan", "Niuean") });
  await upload(page, { name: "samoan.tsv", buffer: table("Samoan") });
  await page.goto(project);
  await startRun(page, { method: "baseline" });
  await page.getByRole("link", { name: "Review the sets" }).click({ timeout: 60_000 });
  await expect(page.getByRole("article")).toContainText("Samoan");
  await page
    .getByRole("button", { name: /^Accept/ })
    .first()
    .click();
  await expect(page.getByTestId("save-state")).toHaveText("Saved");

  await goTo(page, "Import");
  await importOf(page, "samoan.tsv").getByRole("button", { name: "Undo import" }).click();
  await expect(importOf(page, "samoan.tsv")).toContainText("undone");
  await expectAccessible(page);
  for (const screen of ["Queue", "Sets", "Lexicon", "Overview", "Languages"]) {
    await goTo(page, screen);
    await expect(page.getByRole("main")).toContainText("Tongan");
    await expect(page.getByRole("main")).not.toContainText("Samoan");
  }
  await goTo(page, "History");
  await expect(page.getByText("Undid the import of samoan.tsv")).toBeVisible();

  await goTo(page, "Import");
  await page.getByRole("button", { name: "Restore import" }).click();
  await expect(page.getByRole("row", { name: /Samoan/ })).toBeVisible();
  await goTo(page, "History");
  await expect(page.getByText("Restored the import of samoan.tsv, with its words in 1 set")).toBeVisible();
  await goTo(page, "Queue");
  await expect(page.getByRole("article")).toContainText("Samoan");
});

test("codes of morphemes make sets at a level of their own", async ({ page, etymon }) => {
  await createFirstAccount(page, etymon);
  const project = await createProject(page, "Compounds");
  const rows = ["ID,DOCULECT,CONCEPT,IPA,TOKENS,COGIDS", "1,Alto,moon,pakin,p a + k i n,1 2", "2,Bajo,moon,pa,p a,1"];
  await choose(page, { "compounds.tsv": rows.join("\n").replaceAll(",", "\t") });
  await page.getByLabel("Import the file’s cognate codes as judgments: 1 set").check();
  await page.getByRole("button", { name: "Import 2 entries" }).click();
  await expect(importOf(page, "compounds.tsv")).toContainText("1 cognate set of morphemes");
  await page.goto(project);
  await expect(page.getByText("Morphemes", { exact: true })).toBeVisible();
  await page.goto(`${project}/sets?status=accepted`);
  await page.getByRole("table", { name: "Sets" }).getByRole("link").first().click();
  await page.waitForURL(/sets\/./);
  await expect(page.getByRole("main")).toContainText("pakin");
});

const REAL_FILES = {
  "lift/apalai.lift": 136,
  "lift/Moma.lift": 2,
  "toolbox/MDFSampl.db": 57 + 7,
  "toolbox/wersing.sfm": 1430,
  "cldf-dictionary": 1430,
  "cldf-wordlist": 799,
  "lingpy/Germanic.tsv": 814,
  "lingpy/liusinitic.tsv": 4302,
  "thesis-xml/fox.xml": 724,
  "tei/wol-fra.tei": 595,
  "wide/chen-hmongmien.csv": 21_617,
  // Six of its filled cells hold no word, and are reported.
  "wide/rau-munda.csv": 1225 - 6,
  "wide/maweti-small.xlsx": 18,
};

test("every public dictionary is stored with its count", async ({ request, etymon }) => {
  test.skip(!process.env.ETYMON_DATA, "ETYMON_DATA does not name the data folder");
  const project = await createByApi(request, etymon.setupLink!, []);
  const read = async (path: string) => (await request.get(`/api${project.path}${path}`)).json();
  for (const [file, count] of Object.entries(REAL_FILES)) {
    const name = join(process.env.ETYMON_DATA!, "formats", file);
    const parts =
      statSync(name).isDirectory() && readdirSync(name).map((part) => [part, readFileSync(join(name, part))]);
    const bytes = parts ? Buffer.from(zipSync(Object.fromEntries(parts))) : readFileSync(name);
    const { judgments } = await project.preview({ name, bytes });
    // Two of the files are one dictionary.
    await project.import({ name, bytes }, { judgments: judgments?.level, again: true });
    const stored = (await read("")).languages
      .flatMap(({ dictionaries }) => dictionaries)
      .filter(({ fileName }) => file.endsWith(fileName));
    expect
      .soft(
        stored.reduce((sum, { entries }) => sum + entries, 0),
        file,
      )
      .toBe(count);
  }
  const coded = (await read("/imports")).flatMap(({ summary }) =>
    summary.judgments?.sets ? summary.judgments.level : [],
  );
  expect(coded).toEqual(["morpheme", "word"]);
});
