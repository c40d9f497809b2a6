import { expect, test, vi } from "vitest";
import { retireImport, reviveImport } from "../imports/retire-import";
import { updateLanguage } from "../languages/update-language";
import { listConcepts } from "../lexicon/list-concepts";
import { readEntries } from "../lexicon/read-entries";
import { importText, openTab, projectWith } from "../testing/projects";
import { perEdition } from "./per-edition";

const table = (...rows) => ["DOCULECT FORM CONCEPT", ...rows].join("\n").replaceAll(" ", "\t");
const WORDS = table("A pata foot", "B pada Foot", "B manu hand");
const count = async (projectId) => (await readEntries(projectId)).length;

async function withSecondImport() {
  const { owner, projectId } = await projectWith(WORDS);
  const importId = await importText(owner, projectId, table("C piru foot"), "more.tsv");
  return { projectId, importId, authorId: owner.id };
}

test("entries are read once for each edition, however many ask at once", async () => {
  const order = await withSecondImport();
  const read = vi.fn(count);
  const kept = perEdition(read);
  expect(await Promise.all([kept(order.projectId), kept(order.projectId)])).toEqual([4, 4]);
  expect([await kept(order.projectId), read.mock.calls.length]).toEqual([4, 1]);
  await retireImport(order);
  expect(await kept(order.projectId)).toBe(3);
});

test("neither a failure is kept, nor what was read while the dictionaries changed", async () => {
  const order = await withSecondImport();
  const read = vi
    .fn(count)
    .mockRejectedValueOnce(new Error("away"))
    .mockImplementationOnce((projectId) => retireImport(order).then(() => count(projectId)));
  const kept = perEdition(read);
  await expect(kept(order.projectId)).rejects.toThrow("away");
  expect(await kept(order.projectId)).toBe(3);
  await reviveImport(order);
  expect(await kept(order.projectId)).toBe(4);
});

test("the concepts follow a correction, its undoing, and a language that is left out", async () => {
  const project = await projectWith(WORDS);
  const at = [project.owner, project.projectId];
  const concepts = async () => (await listConcepts(...at)).map(({ name, entries }) => `${name} ${entries.toSorted()}`);
  expect(await concepts()).toEqual(["foot 1,2", "hand 3"]);
  const tab = await openTab(project.owner, project);
  await tab.give({ type: "correct", entry: 2, senses: ["hand"] });
  expect(await concepts()).toEqual(["foot 1", "hand 2,3"]);
  await tab.undo();
  expect(await concepts()).toEqual(["foot 1,2", "hand 3"]);
  await updateLanguage(...at, (await readEntries(project.projectId))[1].languageId, { leftOut: true });
  expect(await concepts()).toEqual(["foot 1"]);
});
