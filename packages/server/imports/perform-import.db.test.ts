import { buffer } from "node:stream/consumers";
import { MAX_LANGUAGES } from "@etymon/formats/limits";
import { readDictionary } from "@etymon/formats/read";
import { LIFT } from "@etymon/formats/testing/dictionaries";
import { expect, test } from "vitest";
import { db } from "../database/client";
import { getEntries } from "../lexicon/get-entries";
import { readEntries } from "../lexicon/read-entries";
import { createProject } from "../projects/create-project";
import { getProject } from "../projects/get-project";
import { importText, projectWith } from "../testing/projects";
import { downloadReport, getReport } from "./get-report";
import { listImports } from "./list-imports";
import { performImport } from "./perform-import";
import { previewUpload } from "./preview-upload";
import { startImport } from "./start-import";
import { storeEntries } from "./store-entries";

const HEADER = "ID\tDOCULECT\tFORM\tGLOSS\n";

test("text is stored as text, in the file's order, once however often the job comes", async () => {
  const { owner, projectId } = await projectWith(`${HEADER}7\tB\tča\tdecir "no"; {a,b}\n7\tA\t=ka\tNULL\n`);
  const id = await importText(owner, projectId, `${HEADER}1\tb\tpa\\\t'); DROP TABLE "Entry"; --\n`);
  await performImport(id);
  expect(
    (await readEntries(projectId)).map((e) => [e.id, e.sourceKey, e.language, e.form, e.senses.join("|")]),
  ).toEqual([
    [1, "7", "B", "ča", 'decir "no"|{a,b}'],
    [2, "7", "A", "=ka", "NULL"],
    [3, "1", "B", "pa\\", `')|DROP TABLE "Entry"|--`],
  ]);
});

test("a file that fails, early or late, stores nothing", async () => {
  const { owner, projectId } = await projectWith(`${HEADER}1\tA\tpa\tfoot\n`);
  await expect(importText(owner, projectId, `${HEADER}1\t\tpa\tfoot\n`)).rejects.toThrow("line 2");
  const many = Array.from({ length: MAX_LANGUAGES }, (_, i) => `${i}\tL${i}\tpa\tfoot\n`).join("");
  await expect(importText(owner, projectId, HEADER + many)).rejects.toThrow("at most 300 languages");
  expect((await getProject(owner, projectId)).languages).toHaveLength(1);
  expect(await readEntries(projectId)).toHaveLength(1);
});

test("all that a reading gives is stored", async () => {
  const { owner, projectId } = await projectWith(`${HEADER}1\tA\tpa\tfoot\n`);
  await importText(owner, projectId, LIFT, "Papantla.lift", { language: "Papantla" });
  const { entries, definitionLanguage } = await readDictionary({ name: "Papantla.lift", bytes: Buffer.from(LIFT) });
  const stored = await getEntries(
    owner,
    projectId,
    entries.map((_, i) => i + 2),
  );
  expect(stored).toMatchObject(entries.map(({ line, key, language, segments, ...rest }) => rest));
  expect(stored.some(({ variants }) => variants.length)).toBe(true);
  const { languages } = await getProject(owner, projectId);
  expect(languages[1].dictionaries).toMatchObject([{ definitionLanguage }]);
});

test("a renamed copy of a file is refused, unless the person insists", async () => {
  const text = "form,gloss\nskata,niño\n";
  const { owner, projectId } = await projectWith(text);
  const preview = await previewUpload(owner, projectId, { name: "copy.csv", options: {}, bytes: Buffer.from(text) });
  expect(preview.twin).toMatchObject({ fileName: "words.tsv" });
  await expect(importText(owner, projectId, text, "copy.csv")).rejects.toThrow(/already, from words.tsv.*re-import/);
  expect(await readEntries(projectId)).toHaveLength(1);
  await importText(owner, projectId, text, "copy.csv", { again: true });
  expect(await readEntries(projectId)).toHaveLength(2);
});

test("a long report is kept whole, and a spreadsheet takes none of it for a formula", async () => {
  const { owner, projectId } = await projectWith(`${HEADER}1\tA\tpa\tfoot\n`);
  const text = `=form,gloss\nskata,niño\n${",agua\n".repeat(2500)}`;
  const id = await importText(owner, projectId, text, "=1+1.csv", {
    mapping: { headerLine: 1, roles: ["form", "gloss"] },
  });
  expect((await listImports(owner, projectId))[0].summary).toMatchObject({ entries: 1, notes: 2500 });
  expect((await getReport(owner, projectId, id, 2498)).map(({ line }) => line)).toEqual([2501, 2502]);
  const lines = (await buffer((await downloadReport(owner, projectId, id, "es")).chunks))
    .toString()
    .trim()
    .split("\r\n");
  expect(lines).toHaveLength(2501);
  expect(lines[1]).toMatch(/^"'=1\+1\.csv","3","'=form",".*omiti/);
});

test("an import into a new project looks each entry up once, whatever the planner has learnt of the others", async () => {
  const table = (size) => HEADER + Array.from({ length: size }, (_, i) => `${i}\tA\tpa\tfoot ${i}\n`).join("");
  const { owner } = await projectWith(table(3000));
  const { id: projectId } = await createProject(owner, { name: "Second" });
  const file = { name: "words.tsv", bytes: Buffer.from(table(1000)), options: {} };
  const { id: importId } = await startImport(owner, projectId, file);
  const reading = await readDictionary(file, {});
  const read = await db().$transaction(async (tx) => {
    const readSoFar = async () =>
      (
        await tx.$queryRaw`SELECT seq_tup_read + idx_tup_fetch AS n FROM pg_stat_xact_user_tables WHERE relname = 'Entry'`
      )[0].n;
    const before = await readSoFar();
    await storeEntries(tx, { projectId, importId }, reading);
    return Number((await readSoFar()) - before);
  });
  expect(read).toBe(1000);
});
