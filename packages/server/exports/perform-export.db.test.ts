import { createHash } from "node:crypto";
import { lines, tsvRows } from "@etymon/formats/testing/collections";
import { expect, test } from "vitest";
import { db } from "../database/client";
import { setAffixes } from "../spelling/set-affixes";
import { downloaded, exported, TOTONACAN } from "../testing/exports";
import { finishedRun, member, openTab, projectWith } from "../testing/projects";
import { performExport } from "./perform-export";

const codes = async (project, options) =>
  lines(tsvRows((await exported(project, options)).bytes), "ID", "COGID", "STATUS");
const json = async (project, options) =>
  JSON.parse(String((await exported(project, { format: "json", ...options })).bytes));

test("proposals are left out unless asked for, and are then marked word by word", async () => {
  const project = await projectWith(TOTONACAN);
  await finishedRun(project.owner, project.projectId);
  const tab = await openTab(project.owner, project);
  await tab.give({ type: "accept", groups: [[1, 2], [7]] });
  await tab.give({ type: "reject", members: [4, 5, 6] });

  expect(await codes(project)).toEqual(["1 | 1 | certain", "2 | 1 | certain"]);
  const rows = tsvRows((await exported(project, { include: ["proposed", "alone"] })).bytes);
  expect(lines(rows, "ID", "STATUS").join()).toBe(
    "1 | certain,2 | certain,3 | proposed,7 | alone,8 | proposed,9 | proposed,10 | proposed,11 | proposed,12 | proposed",
  );
  const sets = rows.map(({ COGID }) => rows.findIndex((row) => row.COGID === COGID));
  expect(sets).toEqual([0, 0, 0, 3, 4, 4, 6, 6, 6]);
});

test("a proposal does not merge two accepted sets, nor bring back a doubtful word as its own", async () => {
  const project = await projectWith(`${TOTONACAN}\nLlano\tchichi\tperro`);
  await finishedRun(project.owner, project.projectId);
  const tab = await openTab(project.owner, project);
  await tab.give({
    type: "accept",
    groups: [
      [1, 2],
      [3, 13],
      [4, 5, 6],
    ],
  });
  await tab.give({ type: "place", set: { level: "word", member: 4 }, members: [6], status: "doubtful" });
  expect(
    (await codes(project, { include: ["proposed"] })).filter(
      (line) => !line.includes("proposed") || line.startsWith("6"),
    ),
  ).toEqual([
    "1 | 1 | certain",
    "2 | 1 | certain",
    "3 | 2 | certain",
    "4 | 3 | certain",
    "5 | 3 | certain",
    "13 | 2 | certain",
  ]);
});

test("JSON holds notes, alignments, separations, corrections and who judged what", async () => {
  const project = await projectWith(TOTONACAN);
  const tab = await openTab(project.owner, project);
  const student = await openTab(await member(project.projectId, "annotator", "Student"), project);
  await tab.give({ type: "drop", kept: [1, 2], dropped: [3] });
  await student.give({ type: "accept", groups: [[4, 5]] });
  await student.give({ type: "accept", groups: [[7, 8]] });
  await tab.sync();
  await tab.give({
    type: "merge",
    groups: [
      [1, 2],
      [4, 5],
    ],
  });
  await tab.give({ type: "annotate", set: { level: "word", member: 7 }, label: "taken back" });
  await tab.undo();
  const rows = [7, 8].map((entry) => ({ member: entry, cells: [..."makan"] }));
  await student.give({
    type: "annotate",
    set: { level: "word", member: 7 },
    notes: "a\nb",
    alignment: { rows, ignored: [4] },
  });
  await tab.give({ type: "correct", entry: 12, senses: ['decir "no"'] });

  const { sets, entries, separations } = await json(project);
  expect(sets).toMatchObject([
    { judgedBy: ["Owner", "Student"] },
    { judgedBy: ["Student"], label: "", notes: "a\nb", ignored: [4], members: [{ alignment: [..."makan"] }, {}] },
  ]);
  expect(entries).toHaveLength(12);
  expect(entries[11].senses).toEqual(['decir "no"']);
  expect(separations).toEqual([[[{ entry: "1" }, { entry: "2" }], [{ entry: "3" }]]]);
  expect((await json(project, { level: "root" })).sets).toEqual([]);
});

test("a part of a word is found among its segments, also after its form is corrected", async () => {
  const project = await projectWith("DOCULECT\tFORM\tGLOSS\nA\tta-kiwi\twood\nB\tkiwi\ttree\n");
  const tab = await openTab(project.owner, project);
  await tab.give({ type: "accept", level: "morpheme", groups: [["1:1:3-7", "2:1:0-4"]] });
  const slices = async () => (await json(project, { level: "morpheme" })).sets[0].members.map(({ slice }) => slice);
  expect(await slices()).toEqual([
    [3, 7],
    [0, 4],
  ]);
  await tab.give({ type: "correct", entry: 1, form: "tan-kiwi" });
  expect(await slices()).toEqual([
    [4, 8],
    [0, 4],
  ]);
});

test("a job that is done twice stores one file, with its size and checksum", async () => {
  const project = await projectWith(TOTONACAN);
  const { id, bytes, ...file } = await exported(project, { format: "cldf", include: ["unassigned"] });
  expect(file).toMatchObject({ name: "test-word-sets.cldf.zip", size: bytes.length });
  expect(file.sha256).toBe(createHash("sha256").update(bytes).digest("hex"));
  await db().exportChunk.deleteMany({ where: { exportId: id } });
  await db().export.update({ where: { id }, data: { status: "queued" } });
  await Promise.all([performExport(id), performExport(id)]);
  expect((await downloaded(project.owner, project.projectId, id)).bytes).toEqual(bytes);
});

test("alignments set a language's affixes aside, as on screen", async () => {
  const project = await projectWith("DOCULECT\tFORM\tGLOSS\nAlto\tmamakni\tcuerpo\nBajo\tmakni\tcuerpo");
  const { owner, projectId } = project;
  const language = await db().language.findFirstOrThrow({ where: { projectId, name: "Alto" } });
  await setAffixes(owner, projectId, language.id, { affixes: ["ma-"] });
  await (await openTab(owner, project)).give({ type: "accept", groups: [[1, 2]] });
  const rows = tsvRows((await exported(project, { format: "edictor" })).bytes);
  expect(lines(rows, "ALIGNMENT")).toEqual(["( m a ) m a k n i", "( - - ) m a k n i"]);
});
