import { Judgments } from "@etymon/judgments/judgments";
import { stateOf } from "@etymon/judgments/testing/editor";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readLayer } from "../layers/layer-store";
import { readEntries } from "../lexicon/read-entries";
import { openTab, projectWith } from "../testing/projects";
import { compared, flags, numbered, table, words } from "./testing/reimports";

test("over random edits no judgment is lost or tied to another word, and every changed one is flagged", async () => {
  const STEMS = [
    "lhkaka ceniza",
    "chuchut agua",
    "patan árbol",
    "skiti pez",
    "makxu humo",
    "tsiyin ratón",
    "xunup amargo",
    "wilek piedra",
  ];
  const edit = fc.record({ kind: fc.constantFrom("drop", "add", "form", "gloss", "move"), at: fc.nat(20) });
  const round = fc.record({ edits: fc.array(edit, { minLength: 1, maxLength: 6 }), answers: fc.boolean() });
  const property = fc.asyncProperty(
    fc.boolean(),
    fc.array(round, { minLength: 1, maxLength: 3 }),
    async (hasKeys, rounds) => {
      // `word` tells which word a row really is. The file never shows it.
      const original = STEMS.map((stem, word) => ({ word, form: stem.split(" ")[0], gloss: stem.split(" ")[1] }));
      const fileOf = (rows) => (hasKeys ? numbered : table)(rows.map(({ form, gloss }) => `North,${form},${gloss}`));
      const project = await projectWith(fileOf(original));
      const tab = await openTab(project.owner, project);
      await tab.give({ type: "split", kept: [1, 2], moved: [3, 4] });
      await tab.give({ type: "accept", groups: [[5]] });
      await tab.give({ type: "reject", members: [6, 7] });
      const judgments = async () =>
        stateOf(new Judgments({ ...(await readLayer(project.layerId)).snapshot, flags: [] }));
      const judged = await judgments();

      let rows = original;
      const applied = [];
      for (const { edits, answers } of rounds) {
        for (const { kind, at } of edits) {
          const row = rows[at % rows.length];
          const others = rows.filter((each) => each !== row);
          const missing = original.find(({ word }) => !rows.some((each) => each.word === word));
          if (kind === "drop" && others.length) rows = others;
          if (kind === "add")
            rows = rows.toSpliced(at % rows.length, 0, missing ?? { word: -1, form: `nuevo${at}`, gloss: "cosa" });
          if (kind === "move") rows = [row, ...others];
          const changed = { form: { form: `${row.form}n` }, gloss: { gloss: `${row.gloss} grande` } }[kind];
          rows = rows.map((each) => (each === row ? { ...row, ...changed } : each));
        }
        const reimport = await compared(project, fileOf(rows));
        if (answers) await reimport.answer({ all: "suggested" });
        await reimport.step("apply");
        applied.unshift(reimport);

        const live = await readEntries(project.projectId);
        expect(live.map(({ form, senses }) => `${form} ${senses}`).sort()).toEqual(
          rows.map(({ form, gloss }) => `${form} ${gloss}`).sort(),
        );
        expect(await judgments()).toEqual(judged);
        const due = original.slice(0, 7).flatMap(({ word, form, gloss }) => {
          const now = live.find(({ id }) => id === word + 1);
          if (now) expect(rows.find((row) => row.form === now.form).word).toBe(word);
          return now?.form === form && now.senses[0] === gloss ? [] : `${word + 1} ${form}>${now?.form ?? ""}`;
        });
        expect(await flags(project)).toEqual(due);
      }
      for (const reimport of applied) await reimport.step("undo");
      expect(await words(project)).toBe(original.map(({ word, form }) => `${word + 1} ${form}`).join(", "));
      expect(await flags(project)).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 15 });
}, 120_000);
