import { expect, test } from "vitest";
import { Forbidden, NotFound } from "../access/errors";
import { db } from "../database/client";
import { getEntries } from "../lexicon/get-entries";
import { readEntries } from "../lexicon/read-entries";
import { readEdition } from "../projects/read-edition";
import { member, openTab, person, projectWith } from "../testing/projects";
import { advanceReimport } from "./advance-reimport";
import { answerQuestions } from "./answer-questions";
import { getReimport } from "./get-reimport";
import { listDifferences } from "./list-differences";
import { listReimports } from "./list-reimports";
import { compared, flags, numbered, table, WORDS, words } from "./testing/reimports";

test("a re-import shows its differences, applies them once, flags judgments, and is undone", async () => {
  const project = await projectWith(numbered(WORDS));
  const tab = await openTab(project.owner, project);
  await tab.give({
    type: "accept",
    groups: [
      [1, 4],
      [3, 6],
    ],
  });
  const [before, edition] = [await words(project), await readEdition(project.projectId)];
  const reimport = await compared(
    project,
    numbered(["North,lhkakán,ceniza", ...WORDS.slice(1, 5), "South,xun,amargo"]),
  );
  expect(await reimport.list("changed")).toMatchObject([{ entryId: 1, judged: true, after: { form: "lhkakán" } }]);
  expect(await reimport.list("removed")).toMatchObject([{ entryId: 6 }]);
  expect(await reimport.list("added")).toMatchObject([{ after: { form: "xun" } }]);
  expect(await words(project)).toBe(before);

  await reimport.step("apply");
  expect(await words(project)).toBe("1 lhkakán, 2 patan, 3 kit, 4 kaka, 5 batan, 7 xun");
  expect(await db().revision.count({ where: { projectId: project.projectId } })).toBe(8);
  expect(await flags(project)).toEqual(["1 lhkaka>lhkakán", "6 kin>"]);
  expect(await readEdition(project.projectId)).not.toBe(edition);
  await tab.sync();
  expect(tab.replica.next("undo").command.type).toBe("accept");
  expect(await tab.give({ type: "recheck", entries: [1] })).toEqual([]);
  expect(await flags(project)).toEqual(["6 kin>"]);
  expect(await tab.undo()).toEqual([]);

  await reimport.step("undo");
  expect(await words(project)).toBe(before);
  expect(await flags(project)).toEqual([]);
  expect(await listReimports(project.owner, project.projectId)).toMatchObject([{ state: "undone" }]);
});

test("a removed entry comes back as itself, and re-imports are undone latest first", async () => {
  const project = await projectWith(table(WORDS));
  const before = await words(project);
  const first = await compared(project, table(WORDS.slice(1)));
  await first.step("apply");
  const second = await compared(project, table(WORDS));
  await second.step("apply");
  expect(await words(project)).toBe(before);
  await first.step("undo");
  expect(await first.view()).toMatchObject({ isUndone: false, canUndo: false, error: { es: expect.any(String) } });
  await second.step("undo");
  await first.step("undo");
  expect(await first.view()).toMatchObject({ isUndone: true });
  expect(await words(project)).toBe(before);
});

test("a correction is kept, the source's disagreement is shown, and removing it gives the new source", async () => {
  const project = await projectWith(numbered(WORDS));
  const tab = await openTab(project.owner, project);
  await tab.give({ type: "correct", entry: 1, form: "ɬkaka" });
  await tab.give({ type: "correct", entry: 2, senses: ["árbol", "palo"] });
  const reimport = await compared(project, numbered(["North,lhkakán,ceniza", "North,pátan,árbol", WORDS[2]]));
  expect(await reimport.list("disputed")).toMatchObject([{ entryId: 1, correction: { form: "ɬkaka" } }]);
  await reimport.step("apply");
  expect(await getEntries(project.owner, project.projectId, [1, 2])).toMatchObject([
    { form: "ɬkaka", source: { form: "lhkakán" } },
    { form: "pátan", senses: ["árbol", "palo"] },
  ]);
  await tab.give({ type: "correct", entry: 1, form: null });
  expect(await words(project)).toBe("1 lhkakán, 2 pátan, 3 kit, 4 kaka, 5 batan, 6 kin");
});

test("a stale plan is refused, and comparing again keeps its answers", async () => {
  const project = await projectWith(table(WORDS));
  const reimport = await compared(project, table(["North,lhkakán,ceniza", "North,kiwi,árbol", WORDS[2]]));
  const rival = await compared(project, table(WORDS.slice(0, 2)));
  await reimport.answer({ all: "suggested" });
  await (await openTab(project.owner, project)).give({ type: "correct", entry: 1, senses: ["cenizas"] });
  const before = await words(project);
  await reimport.step("apply");
  expect(await reimport.view()).toMatchObject({ isStale: true, isApplied: false });
  expect(await words(project)).toBe(before);
  await reimport.step("compare");
  await reimport.step("apply");
  expect(await words(project)).toBe("1 lhkakán, 3 kit, 4 kaka, 5 batan, 6 kin, 7 kiwi");
  await rival.step("apply");
  expect(await rival.view()).toMatchObject({ isStale: true, isApplied: false });
});

test("a new entry answers one question only, and only as a candidate", async () => {
  const project = await projectWith(table(["North,kata,año", "North,katu,año"]));
  const reimport = await compared(project, table(["North,kati,año"]));
  const [one, other] = await reimport.list("questions");
  const answer = one.candidates[0].number;
  await reimport.answer({ question: one.number, answer });
  await reimport.answer({ question: other.number, answer });
  await expect(reimport.answer({ question: one.number, answer: other.number })).rejects.toThrow("candidates");
  expect(await reimport.list("questions")).toMatchObject([
    { answer: null, candidates: [{ takenBy: "katu" }] },
    { answer },
  ]);
  await reimport.step("apply");
  expect(await words(project)).toBe("2 kati");
  await expect(reimport.answer({ all: "open" })).rejects.toThrow("moved on");
  await expect(reimport.step("discard")).rejects.toThrow("moved on");
});

test("only a project's curators re-import, and only its own dictionaries", async () => {
  const [project, other] = [await projectWith(table(WORDS)), await projectWith(table(["East,xun,amargo"]))];
  const { address } = await compared(project, table(WORDS));
  const calls = (actor, at) => [
    () => getReimport(actor, at),
    () => listDifferences(actor, at, { list: "added", skip: 0, take: 1 }),
    () => answerQuestions(actor, at, { all: "open" }),
    () => advanceReimport(actor, at, { step: "apply" }),
    () => listReimports(actor, project.projectId),
    () => compared({ ...project, owner: actor }, table(WORDS)),
  ];
  for (const call of calls(await member(project.projectId, "annotator"), address))
    await expect(call()).rejects.toThrow(Forbidden);
  for (const call of calls(await person(), address)) await expect(call()).rejects.toThrow(NotFound);
  for (const call of calls(other.owner, { ...address, projectId: other.projectId }))
    await expect(call()).rejects.toThrow(NotFound);
  const { dictionaryId } = (await readEntries(project.projectId)).at(-1);
  const foreign = await compared(other, table(WORDS.slice(0, 3)), { dictionaryId });
  expect((await foreign.view()).outline.languages).toMatchObject([{ dictionary: null }]);
});
