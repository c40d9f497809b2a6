import { MAX_LANGUAGES } from "@etymon/formats/limits";
import { expect, test } from "vitest";
import { readEntries } from "../lexicon/read-entries";
import { getProject } from "../projects/get-project";
import { importText, projectWith } from "../testing/projects";
import { performImport } from "./perform-import";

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
