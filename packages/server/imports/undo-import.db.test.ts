import { writeJson } from "@etymon/formats/json/write";
import { expect, test } from "vitest";
import { requireDatabaseUrl } from "../config";
import { troubleOf } from "../database/trouble";
import { collectProject } from "../exports/collect-project";
import { getEntries } from "../lexicon/get-entries";
import { readEntries } from "../lexicon/read-entries";
import { getProject } from "../projects/get-project";
import { readEdition } from "../projects/read-edition";
import { readProposals } from "../runs/list-proposals";
import { installGates } from "../testing/gates";
import { finishedRun, importText, openTab, projectWith } from "../testing/projects";
import { undoImport } from "./undo-import";

const table = (...rows: string[]) => ["DOCULECT FORM GLOSS", ...rows].join("\n").replaceAll(" ", "\t");
const COSTA = table("Costa chichi perro", "Costa kiwi árbol", "Costa makan mano");

/** Entries 1 to 4 stay, and 5 to 7 are Costa's. */
async function withCosta() {
  const project = await projectWith(
    table("Alto chichi perro", "Bajo chichi perro", "Alto kiwi árbol", "Bajo skiti pez"),
  );
  const { owner, projectId } = project;
  const importId = await importText(owner, projectId, COSTA, "costa.tsv");
  const tab = await openTab(owner, project);
  const setUndone = (undone: boolean) => undoImport(owner, projectId, importId, { undone }).then(tab.sync);
  const setOf = (entry: number) =>
    tab.replica.judgments.membersOf(tab.replica.judgments.setOf("word", entry)?.id ?? "");
  return { ...project, tab, setUndone, setOf };
}

test("an undone import leaves the languages, the proposals and the sets, and comes back whole", async () => {
  const { owner, projectId, tab, setUndone, setOf } = await withCosta();
  const runId = await finishedRun(owner, projectId, { level: "word" });
  const proposed = async () => (await readProposals(runId)).map(({ members }) => members.join()).sort();
  await tab.give({
    type: "accept",
    groups: [
      [1, 2, 5],
      [3, 6],
    ],
  });
  await tab.give({ type: "reject", members: [4, 7] });
  const rows = structuredClone(tab.replica.judgments.rows);
  const edition = await readEdition(projectId);
  expect(await proposed()).toEqual(["1,2,5", "3,6"]);

  await setUndone(true);
  await setUndone(true);
  const after = await getProject(owner, projectId);
  expect(after.languages.map(({ name }) => name)).toEqual(["Alto", "Bajo"]);
  expect(await readEdition(projectId)).not.toBe(edition);
  expect(await readEntries(projectId)).toHaveLength(4);
  expect(await proposed()).toEqual(["1,2"]);
  expect([setOf(1), setOf(3)]).toEqual([[1, 2], []]);
  expect(await getEntries(owner, projectId, [5])).toMatchObject([{ form: "chichi", language: "Costa" }]);
  expect(await tab.give({ type: "accept", groups: [[3, 7]] })).toEqual([{ reason: "unknown-entry", entries: [7] }]);

  await setUndone(false);
  expect(tab.replica.judgments.rows).toEqual(rows);
  expect(await proposed()).toEqual(["1,2,5", "3,6"]);
  expect((await getProject(owner, projectId)).languages.map(({ name }) => name)).toEqual(["Alto", "Bajo", "Costa"]);
});

const reflexes = (...sounds: string[]) => sounds.map((sound, i) => ({ language: i + 1, sound }));

test("a restored language is still the one that people judged the sounds of", async () => {
  const { owner, projectId, tab, setUndone } = await withCosta();
  await tab.give({ type: "correspond", reflexes: reflexes("k", "k", "k"), position: null, verdict: "confirmed" });
  await setUndone(true);
  await setUndone(false);
  const { collection } = await collectProject(projectId, "word", { proposals: false });
  expect([...writeJson(collection)].join("")).toMatch(/"language": ?"Costa",\s*"sound": ?"k"/);
  expect((await getProject(owner, projectId)).languages.map(({ id }) => id)).toEqual([1, 2, 3]);
});

test("a file's judgments on sounds go and come back with it, but for those changed since", async () => {
  const source = await withCosta();
  const judge = (sound: string) => ({ type: "correspond", reflexes: reflexes(sound, sound), position: null });
  for (const sound of "ki") await source.tab.give({ ...judge(sound), verdict: "confirmed" });
  await source.tab.give({ type: "alternate", sounds: ["k", "s"], language: null, holds: true });
  const { collection } = await collectProject(source.projectId, "word", { proposals: false });
  const project = await projectWith(table("Alto lama luna", "Bajo lama luna"));
  const at = [project.owner, project.projectId] as const;
  const importId = await importText(...at, [...writeJson(collection)].join(""), "all.json", { judgments: "word" });
  const tab = await openTab(project.owner, project);
  await tab.give({ ...judge("i"), protoSound: "i" });
  const before = structuredClone(tab.replica.judgments.sounds());
  expect([before.correspondences.length, before.alternations.length]).toEqual([2, 1]);

  await undoImport(...at, importId, { undone: true }).then(tab.sync);
  expect(tab.replica.judgments.sounds()).toMatchObject({ correspondences: [{ protoSound: "i" }], alternations: [] });
  await undoImport(...at, importId, { undone: false }).then(tab.sync);
  expect(tab.replica.judgments.sounds()).toEqual(before);
});

test("restored words follow a merge, and what people have judged since stands", async () => {
  const { tab, setUndone, setOf } = await withCosta();
  await tab.give({
    type: "accept",
    groups: [
      [1, 2, 5],
      [3, 6],
    ],
  });
  await setUndone(true);
  await tab.give({ type: "accept", groups: [[3, 4]] });
  await tab.give({
    type: "merge",
    groups: [
      [3, 4],
      [1, 2],
    ],
  });
  await setUndone(false);
  expect([setOf(5), setOf(6)]).toEqual([[1, 2, 3, 4, 5], []]);
});

test("a file whose import was undone can be imported afresh, and then the old one is not restored over it", async () => {
  const { owner, projectId, setUndone } = await withCosta();
  await setUndone(true);
  await importText(owner, projectId, COSTA);
  await expect(setUndone(false)).rejects.toThrow("these entries already");
  expect(await readEntries(projectId)).toHaveLength(7);
});

test("a full disk is known as such, though the undoing runs on another thread", async () => {
  const { tab, setUndone } = await withCosta();
  await tab.give({ type: "accept", groups: [[1, 5]] });
  const gates = await installGates(requireDatabaseUrl);
  await gates.close(["edit writes"], "full");
  expect(await setUndone(true).catch(troubleOf).finally(gates.open)).toBe("full");
});
