import { expect, test } from "vitest";
import { db } from "../database/client";
import { readStockEntries } from "../evidence/kept";
import { getEntries } from "../lexicon/get-entries";
import { searchEntries } from "../lexicon/search-entries";
import { getProject } from "../projects/get-project";
import { readEdition } from "../projects/read-edition";
import { listProposals } from "../runs/list-proposals";
import { finishedRun, openTab, projectWith } from "../testing/projects";
import { getRespelling } from "./get-respelling";
import { listForms } from "./list-forms";
import { performRespelling } from "./perform-respelling";
import { setAffixes } from "./set-affixes";
import { startRespelling } from "./start-respelling";

const TABLE = `DOCULECT\tFORM\tTOKENS\tGLOSS
A\txaka\t\tsand
A\ttamakni\t\tbody
A\txun\tz u n\tfly
B\tʃaka\t\tsand
B\tmakni\t\tbody
`;
const SPANISH = { preset: "spanish", rules: [], keepSegments: true };

async function open() {
  const project = await projectWith(TABLE);
  const at = [project.owner, project.projectId];
  const [language] = (await getProject(...at)).languages;
  const dictionaryId = language.dictionaries[0].id;
  const start = async (spelling) => (await startRespelling(...at, dictionaryId, spelling)).id;
  return {
    ...project,
    at,
    language,
    dictionaryId,
    start,
    segments: async () => (await getEntries(...at, [1, 2, 3])).map((entry) => entry.segments.join(" ")),
    revisions: () => db().revision.count({ where: { projectId: project.projectId } }),
    async respell(spelling) {
      const id = await start(spelling);
      await Promise.all([performRespelling(id), performRespelling(id)]);
      return (await getRespelling(...at, id)).changed;
    },
  };
}

test("only entries whose segments change get a revision, and the source's own segments can come back", async () => {
  const { at, dictionaryId, respell, segments, revisions } = await open();
  expect(await respell(SPANISH)).toBe(1);
  expect(await segments()).toEqual(["ʃ a k a", "t a m a k n i", "z u n"]);
  expect(await revisions()).toBe(6);
  expect((await searchEntries(...at, { text: "ʃ a", field: "sound" })).ids.toSorted()).toEqual([1, 4]);
  expect(await respell({ ...SPANISH, keepSegments: false })).toBe(1);
  expect((await segments())[2]).toBe("ʃ u n");
  await respell(SPANISH);
  expect((await segments())[2]).toBe("z u n");
  expect(JSON.parse(await listForms(...at, dictionaryId)).sort()).toEqual([
    [1, "xaka", ""],
    [2, "tamakni", ""],
    [3, "xun", "z u n"],
  ]);
});

test("judgments and corrections are kept, and an undone correction is read by the new spelling", async () => {
  const project = await open();
  const tab = await openTab(project.owner, project);
  expect(await tab.give({ type: "accept", groups: [[1, 4]] })).toEqual([]);
  expect(await tab.give({ type: "correct", entry: 1, form: "xakga", senses: null })).toEqual([]);
  const memberships = () => db().membership.findMany({ where: { layerId: project.layerId }, orderBy: { id: "asc" } });
  const before = await memberships();
  await project.respell(SPANISH);
  expect(before).toHaveLength(2);
  expect(await memberships()).toEqual(before);
  expect(await getEntries(...project.at, [1])).toMatchObject([
    { form: "xakga", segments: ["ʃ", "a", "q", "a"], source: { form: "xaka" } },
  ]);
  await tab.undo();
  expect((await project.segments())[0]).toBe("ʃ a k a");
});

test("a job that fails late changes nothing", async () => {
  const { start, segments, revisions, at } = await open();
  const id = await start(SPANISH);
  await db().$executeRawUnsafe(`ALTER TABLE "Dictionary" ADD CONSTRAINT "broken" CHECK ("profile" <> '${id}')`);
  await expect(performRespelling(id)).rejects.toThrow("broken");
  expect([(await segments())[0], await revisions()]).toEqual(["x a k a", 5]);
  expect((await getRespelling(...at, id)).status).toBe("queued");
});

test("the later of two saves stands, whichever job comes first", async () => {
  const { start, segments } = await open();
  const earlier = await start(SPANISH);
  await performRespelling(await start({ ...SPANISH, preset: "pisaflores" }));
  await performRespelling(earlier);
  expect((await segments())[0]).toBe("ɕ a k a");
});

test("runs and evidence see stems, which follow the list, and a run is known to be out of date", async () => {
  const { at, projectId, language, respell, revisions } = await open();
  const proposed = async () => JSON.stringify(await listProposals(...at, await finishedRun(...at)));
  const state = async () => {
    const { languages } = await getProject(...at);
    return {
      edition: await readEdition(projectId),
      respelt: languages.map(({ respelt }) => respelt),
      stem: (await readStockEntries(projectId, [2]))[0].stem,
    };
  };
  expect(await proposed()).not.toContain("[2,5]");
  const before = await state();
  await setAffixes(...at, language.id, { affixes: ["ta-"] });
  expect(await state()).toEqual({
    edition: expect.not.stringMatching(before.edition),
    respelt: [true, false],
    stem: [2, 7],
  });
  expect(await proposed()).toContain("[2,5]");
  expect((await state()).respelt).toEqual([false, false]);

  await setAffixes(...at, language.id, { affixes: [] });
  expect((await state()).stem).toBeUndefined();
  expect(await proposed()).not.toContain("[2,5]");
  expect(await revisions()).toBe(5);
  await respell(SPANISH);
  expect((await state()).respelt).toEqual([true, false]);
});
