import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { getAdjudication } from "../adjudication/get-adjudication";
import { getAgreement } from "../adjudication/get-agreement";
import { publishSession } from "../adjudication/publish-session";
import { settleItem, settlingSchema } from "../adjudication/settle-item";
import { db } from "../database/client";
import { performEvaluation } from "../evaluation/perform-evaluation";
import { startEvaluation } from "../evaluation/start-evaluation";
import { detectFiles } from "../files/detect-files";
import { getEntries } from "../lexicon/get-entries";
import { getProject } from "../projects/get-project";
import { advanceReimport } from "../reimports/advance-reimport";
import { performReimport } from "../reimports/perform-reimport";
import { startReimport } from "../reimports/start-reimport";
import { performRespelling } from "../spelling/perform-respelling";
import { startRespelling } from "../spelling/start-respelling";
import { exported } from "../testing/exports";
import { finishedRun, importText, openTab, projectWith } from "../testing/projects";
import { sessionIn } from "../testing/sessions";
import { temporaryFolder } from "../testing/temporary-postgres";
import { listProposals } from "./list-proposals";
import { settingsSchema, startRun } from "./start-run";

// Model-written words. The forms in characters have no letters for their segments.
const WORDS = [
  ["A", "moon", "月亮", "y e ⁵¹ + l j a ŋ ⁰", "1 2"],
  ["B", "moon", "月光", "y e ²¹ + k w o ŋ ⁴⁴", "1 3"],
  ["C", "moon", "ye-kwong", "y e ²² + k w o ŋ ³³", "1 3"],
  ["A", "sun", "thaiyang", "tʰ a i ⁵¹ + j a ŋ ³⁵", "4 5"],
  ["B", "sun", "太阳", "tʰ a i ³³ + j a ŋ ¹¹", "4 5"],
  ["C", "sun", "日", "ɲ i t ²", "6"],
  ["C", "star", "星子", "s e ŋ ⁵⁵ + ts u ³³", "7 8"],
];
const table = (mark = " + ") =>
  [["DOCULECT", "CONCEPT", "FORM", "TOKENS", "COGIDS"], ...WORDS]
    .map((row) => row.join("\t").replaceAll(" + ", mark))
    .join("\n");
const level = "morpheme";

/** Each word's tokens, and its codes numbered as they first occur. */
function codesIn(text) {
  const [header, ...rows] = String(text)
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  const numbers = new Map();
  const renumber = (code) => numbers.get(code) ?? numbers.set(code, numbers.size + 1).get(code);
  const cell = (row, name) => row[header.indexOf(name)];
  return rows.map((row) => `${cell(row, "TOKENS")}: ${cell(row, "COGIDS").split(" ").map(renumber).join(" ")}`);
}
const everything = { level, include: ["proposed", "alone", "unassigned"] };

describe.for([
  ["marked", " + "],
  ["unmarked", " "],
])("with %s boundaries", ([, mark]) => {
  test.for([
    { method: "auto" },
    { method: "sca", cluster: "upgma", cuts: "tones", threshold: 0.3 },
    { method: "lexstat", cluster: "mcl", runs: 50, scope: "all" },
  ])("a run with %o exports what the command line writes", async (chosen) => {
    const folder = temporaryFolder();
    const [file, out] = ["in.tsv", "out.tsv"].map((name) => join(folder.path, name));
    writeFileSync(file, table(mark));
    const settings = settingsSchema.parse({ level, ...chosen });
    await detectFiles({ files: [file], out, settings, profiles: [], vectors: "none", threads: 1 }, () => {});
    const written = codesIn(readFileSync(out));
    folder.remove();

    const project = await projectWith(table(mark));
    await finishedRun(project.owner, project.projectId, { level, ...chosen });
    expect(codesIn((await exported(project, everything)).bytes)).toEqual(written);
  });
});

async function reviewing() {
  const project = await projectWith(table());
  const at = [project.owner, project.projectId];
  const propose = async () => {
    const proposals = await listProposals(...at, await finishedRun(...at, { level, method: "sca" }));
    return proposals.map(({ members }) => members.join(" ")).sort();
  };
  return { project, at, propose, tab: await openTab(project.owner, project) };
}

test("a later run keeps people's boundaries, sets and separations, also after a correction", async () => {
  const { project, at, propose, tab } = await reviewing();
  const moon = ["1:1:0-4", "2:1:0-4", "3:1:0-4"];
  expect(await propose()).toContain(moon.join(" "));
  expect(await tab.give({ type: "drop", level, kept: moon.slice(0, 2), dropped: [moon[2]] })).toEqual([]);
  expect(await tab.give({ type: "cut", entry: 6, shown: [6], parts: ["6:1:0-1", "6:1:1-4"] })).toEqual([]);
  expect(await tab.give({ type: "accept", level, groups: [["6:1:0-1"]] })).toEqual([]);
  expect(await tab.give({ type: "correct", entry: 2, senses: ["Moon"] })).toEqual([]);
  expect((await getEntries(...at, [2]))[0].anchorRevision).toBe(1);

  const later = await propose();
  expect(later).toContain("1:1:0-4 2:1:0-4");
  expect(later.join()).not.toContain(moon[2]);
  expect(await tab.give({ type: "accept", level, groups: later.map((set) => set.split(" ")) })).toEqual([]);

  for (const format of ["tsv", "json"]) {
    const { bytes } = await exported(project, { level, format, include: ["alone", "unassigned"] });
    const copy = await projectWith("DOCULECT\tCONCEPT\tFORM\nZ\tash\tpa");
    await importText(copy.owner, copy.projectId, bytes, `copy.${format}`, { judgments: level });
    const again = String((await exported(copy, { level, include: ["alone", "unassigned"] })).bytes);
    expect(
      codesIn(again)
        .slice(1, 4)
        .map((row) => row.split(": ")[1]),
    ).toEqual(["2 3", "2 4", "5 4"]);
    expect(again).toMatch(/ɲ \+ i t ².*alone unassigned/);
  }
});

test("a part that its word does not have is refused, and so are settings that do not go together", async () => {
  const { at, tab } = await reviewing();
  for (const part of ["1:2:0-1", "1:1:0-900"])
    expect(await tab.give({ type: "accept", level, groups: [[part, 2]] })).toMatchObject([{ reason: "unknown-entry" }]);
  await expect(startRun(...at, settingsSchema.parse({ level, method: "general" }))).rejects.toThrow(/Morphemes are/);
});

test("a run is scored by morpheme against COGIDS and accepted parts, and by its strict coding against whole words", async () => {
  const { at, tab } = await reviewing();
  const runIds = [await finishedRun(...at, { level, method: "sca" }), await finishedRun(...at)];
  async function score(reference) {
    const { id } = await startEvaluation(...at, { runIds, reference });
    await performEvaluation(id);
    const { result } = await db().evaluation.findUniqueOrThrow({ where: { id } });
    return { sets: result.sets, found: result.runs[0].scores.fullyFound, unscored: result.unscored.length };
  }
  expect(await score({ kind: "column", level })).toEqual({ sets: 4, found: 1, unscored: 1 });
  // People have moved the second word's boundary, and the run's part counts as theirs.
  await tab.give({ type: "accept", level, groups: [["1:1:0-4", "2:1:0-6"]] });
  expect(await score({ kind: "accepted", level })).toEqual({ sets: 1, found: 1, unscored: 1 });
  await tab.give({
    type: "accept",
    groups: [
      [1, 2],
      [4, 5],
    ],
  });
  expect(await score({ kind: "accepted", level: "word" })).toEqual({ sets: 2, found: 0.5, unscored: 0 });
});

const SPELT = "ID\tDOCULECT\tCONCEPT\tFORM\n1\tA\tmoon\tchaka-lisan\n2\tB\tmoon\tchaka-tumpu\n3\tC\tmoon\tchakal-tumpu";
const tokensIn = async (project, options = everything) => codesIn((await exported(project, options)).bytes);

test("judged and proposed parts outlast a change of profile, and a re-import carries the judged ones", async () => {
  const project = await projectWith(SPELT);
  const at = [project.owner, project.projectId];
  const tab = await openTab(project.owner, project);
  const runId = await finishedRun(...at, { level, method: "sca" });
  const asRun = await listProposals(...at, runId);
  await tab.give({ type: "accept", level, groups: [["1:1:0-5", "2:1:0-5"]] });
  for (const { dictionaries } of (await getProject(...at)).languages) {
    const spelling = { preset: "ipa", rules: [{ grapheme: "ch", ipa: "x" }], keepSegments: true };
    await performRespelling((await startRespelling(...at, dictionaries[0].id, spelling)).id);
  }
  expect(await listProposals(...at, runId)).toEqual(asRun);
  const later = await listProposals(...at, await finishedRun(...at, { level, method: "sca" }));
  expect(later.map(({ members }) => members)).toContainEqual(["1:1:0-5", "2:1:0-5", "3:1:0-6"]);
  expect(await tab.give({ type: "accept", level, groups: later.map(({ members }) => members) })).toEqual([]);

  const upload = { name: "again.tsv", options: {}, bytes: Buffer.from(SPELT.replace("chaka-tumpu", "chaaka-tumpu")) };
  const { id: reimportId } = await startReimport(...at, upload, { chosen: [] });
  await performReimport(reimportId);
  await advanceReimport(project.owner, { projectId: project.projectId, reimportId }, { step: "apply" });
  await performReimport(reimportId);
  expect((await listProposals(...at, runId)).map(({ members }) => members)).toEqual([["1:1:0-5", "3:1:0-6"]]);
  expect((await tokensIn(project)).map((row) => row.split(": ")[1])).toEqual(["1 2", "1 3", "1 3"]);
});

test("annotators who cut a word differently agree on its cognates, and the chosen boundary reaches the exports", async () => {
  const project = await projectWith(SPELT);
  const { owner, projectId } = project;
  const runId = await finishedRun(owner, projectId, { level, method: "sca" });
  const { sessionId, seats, items } = await sessionIn({ ...project, runId });
  const address = { projectId, sessionId };
  const [shown, parts] = [
    ["3:1:0-6", "3:1:7-12"],
    ["3:1:0-5", "3:1:5-12"],
  ];
  const recut = (members) => members.map((member) => parts[shown.indexOf(member)] ?? member);
  await seats[0].tab.give({ type: "accept", level, groups: items.map(({ members }) => members) });
  await seats[1].tab.give({ type: "cut", entry: 3, shown, parts });
  await seats[1].tab.give({ type: "accept", level, groups: items.map(({ members }) => recut(members)) });
  expect((await getAgreement(owner, address)).pairs[0].cognateFor).toMatchObject({ both: 4, first: 0, second: 0 });

  for (let left = items.length; left > 0; left--) {
    const { number, basis, voices } = (await getAdjudication(owner, address)).disputes.find((one) => !one.settlement);
    const settlement = { ruling: voices[1].answer, overruled: null };
    await settleItem(owner, address, settlingSchema.parse({ number, basis, seen: null, settlement }));
  }
  expect(await publishSession(owner, address)).toEqual({ published: 2, heldBack: 0 });
  expect((await tokensIn(project, { level, include: [] }))[2]).toMatch(/a \+ l t u m p u: 1 3$/);
  const files = unzipSync((await exported(project, { level, format: "cldf", include: [] })).bytes);
  expect(strFromU8(files["cognates.csv"])).toMatch(/,3,1,1:4,.*,3,2,5:11,/s);
});
