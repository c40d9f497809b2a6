import { expect, test } from "vitest";
import { previewUpload } from "../imports/preview-upload";
import { readEntries } from "../lexicon/read-entries";
import { importText, projectWith } from "../testing/projects";
import { compared, table, WORDS } from "./testing/reimports";

test("a file finds its dictionary by its forms, and a language can be left out or given another", async () => {
  const project = await projectWith(table(WORDS));
  const [north, south] = new Set((await readEntries(project.projectId)).map(({ dictionaryId }) => dictionaryId));
  const reimport = await compared(project, table(["Sur,kaka,ceniza", "Sur,kin,mi", "East,xun,amargo"]));
  const chosen = async () => (await reimport.view()).outline.languages.map(({ dictionary }) => dictionary?.id);
  expect(await chosen()).toEqual([south, undefined]);
  const choices = [
    { language: "Sur", dictionaryId: null },
    { language: "East", dictionaryId: north },
  ];
  await reimport.step("compare", { targets: { chosen: choices } });
  expect(await chosen()).toEqual([undefined, north]);
});

test("a corrected file is read as its dictionary was, and is then known as a duplicate", async () => {
  const { owner, projectId } = await projectWith(table(WORDS));
  const mapping = { headerLine: 1, roles: ["gloss", null, "form"] };
  await importText(owner, projectId, "Notes,Word,Source\nniño,x,kam", "East.csv", { mapping });
  const dictionaryId = (await readEntries(projectId))[6].dictionaryId;
  const text = "Source,Notes,Word\nkam,niño,x\nkuxi,maíz,y";
  const preview = (options) => previewUpload(owner, projectId, { name: "new.csv", options, bytes: Buffer.from(text) });
  expect((await preview({ corrects: { dictionaryId } })).entries).toMatchObject([{ form: "kam" }, { form: "kuxi" }]);

  const reimport = await compared({ owner, projectId }, text, { dictionaryId });
  expect(await reimport.list("changed")).toEqual([]);
  expect(await reimport.list("added")).toMatchObject([{ after: { form: "kuxi", senses: ["maíz"] } }]);
  const twin = async () => (await preview({ mapping: { headerLine: 1, roles: ["form", "gloss"] } })).twin;
  expect(await twin()).toBeNull();
  await reimport.step("apply");
  expect(await twin()).toEqual({ fileName: "again.csv" });
  await reimport.step("undo");
  expect(await twin()).toBeNull();
});

test("renumbered rows of a table with a column for each language pass no entry to a similar word", async () => {
  const wide = (rows: string[]) =>
    table(
      rows.map((row, i) => `${i + 1},${row}`),
      "ID,Gloss,North,South",
    );
  const rows = ["hand,makan,maka", "hands,lakmakan,lakmaka"];
  const project = await projectWith(wide(rows));
  const reimport = await compared(project, wide(["nose,kinkan,kinka", ...rows]));
  expect(await reimport.list("changed")).toEqual([]);
  expect(await reimport.list("added")).toHaveLength(2);
});
