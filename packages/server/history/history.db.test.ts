import { expect, test } from "vitest";
import { member, openTab, projectWith } from "../testing/projects";
import { getChange } from "./get-change";
import { listChanges } from "./list-changes";

async function start() {
  const project = await projectWith();
  const list = (query = {}) => listChanges(project.owner, project, { skip: 0, take: 50, ...query });
  const numbers = async (query) => (await list(query)).changes.map((change) => change.sequence);
  return { project, list, numbers, tab: await openTab(project.owner, project) };
}

test("a change is told with its words and texts, and a bulk one in a few words", async () => {
  const { list, tab } = await start();
  await tab.give({ type: "accept", groups: Array.from({ length: 100 }, (_, i) => [2 * i + 1, 2 * i + 2]) });
  await tab.give({ type: "annotate", set: { level: "word", member: 1 }, label: "ash" });
  const { changes, total } = await list();
  expect(total).toBe(2);
  expect(changes[0]).toMatchObject({
    author: { name: "Owner" },
    deeds: [{ type: "annotate", groups: [{ entries: [1, 2] }], texts: [{ field: "label", before: "", after: "ash" }] }],
  });
  expect(changes[1].deeds[0].groupCount).toBe(100);
  expect(JSON.stringify(changes[1]).length).toBeLessThan(500);
});

test("a change that is reverted from the history, and brought back, says so", async () => {
  const { project, list, tab } = await start();
  const revert = async (sequence: number) => {
    const { commandId } = await getChange(project.owner, project, sequence);
    expect(await tab.give({ type: "revert", intent: "revert", commandId })).toEqual([]);
  };
  const states = async () =>
    (await list()).changes.map(({ effect, reverted, deeds }) => [deeds[0].type, effect, reverted].join(" "));
  await tab.give({ type: "reject", members: [1, 2] });
  await revert(1);
  expect(await states()).toEqual(["reject undone false", "reject done true"]);
  await revert(2);
  expect(await states()).toEqual(["reject restored false", "reject undone true", "reject done false"]);
  await expect(getChange(project.owner, project, 4)).rejects.toMatchObject({ name: "NotFound" });
  await expect(getChange(project.owner, project, Number.NaN)).rejects.toMatchObject({ name: "NotFound" });
});

test("the history is paged, and narrowed to a person, an entry, or a set with those merged into it", async () => {
  const { project, numbers, tab } = await start();
  const setOf = (entry: number) => tab.replica.judgments.setOf("word", entry)!.id;
  await tab.give({ type: "accept", groups: [[1, 2]] });
  await tab.give({ type: "accept", groups: [[3, 4]] });
  await tab.give({ type: "annotate", set: { id: setOf(3) }, notes: "cf. the plural" });
  await tab.give({ type: "accept", groups: [[5, 6]] });
  await tab.give({
    type: "merge",
    groups: [
      [1, 2],
      [3, 4],
    ],
  });
  const student = await member(project.projectId, "annotator");
  await (await openTab(student, project)).give({ type: "correct", entry: 2, form: "pata" });

  expect(await numbers({ skip: 1, take: 2 })).toEqual([5, 4]);
  expect(await numbers({ authorId: student.id })).toEqual([6]);
  expect(await numbers({ entryId: 2 })).toEqual([6, 5, 1]);
  expect(await numbers({ setId: setOf(1) })).toEqual([6, 5, 3, 2, 1]);
});
