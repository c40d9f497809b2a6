import { METHODS } from "@etymon/engine/pipeline/settings";
import { Judgments } from "@etymon/judgments/judgments";
import { standingOf } from "@etymon/judgments/standing";
import { stateOf } from "@etymon/judgments/testing/editor";
import { expect, test } from "vitest";
import { readLayer } from "../layers/layer-store";
import { finishedRun, importText, openTab, projectWith } from "../testing/projects";
import { listProposals } from "./list-proposals";
import { listRuns } from "./list-runs";

test.for(METHODS)("a second run by %s keeps every decision", { timeout: 120_000 }, async (method) => {
  const project = await projectWith();
  const at = [project.owner, project.projectId];
  const propose = async () => (await listProposals(...at, await finishedRun(...at, { method }))).map((p) => p.members);
  const [accepted, [dropped, ...kept], [a, b, ...rest], one, other, [lone]] = (await propose()).filter(
    (set) => set.length > 3,
  );
  const tab = await openTab(project.owner, project);
  await tab.give({ type: "accept", groups: [accepted] });
  await tab.give({ type: "drop", kept, dropped: [dropped] });
  await tab.give({ type: "split", kept: rest, moved: [a, b] });
  await tab.give({ type: "merge", groups: [one, other] });
  await tab.give({ type: "accept", groups: [[lone]] });
  async function stored() {
    const { sequence, snapshot } = await readLayer(project.layerId);
    return { sequence, rows: stateOf(new Judgments(snapshot)) };
  }
  const before = await stored();

  const second = await propose();
  const proposalOf = (entry) => second.find((set) => set.includes(entry));
  for (const set of [accepted, kept, rest, [a, b], [...one, ...other]]) {
    expect(proposalOf(set[0])).toEqual(expect.arrayContaining(set));
  }
  expect(proposalOf(kept[0])).not.toContain(dropped);
  expect(proposalOf(lone)).toBeUndefined();
  expect(proposalOf(a)).not.toContain(rest[0]);
  expect(standingOf(tab.replica.judgments, "word", proposalOf(accepted[0]))).toBe("accepted");
  expect(await stored()).toEqual(before);
});

test("a run's record tells what is new from what is repeated or settled", async () => {
  const table = (...rows) => ["DOCULECT FORM GLOSS", ...rows].join("\n").replaceAll(" ", "\t");
  const inBoth = (...words) => words.flatMap((word) => [`A ${word}`, `B ${word}`]);
  const project = await projectWith(
    table(...inBoth("pata foot", "mano hand", "kara face", "luna moon"), "C luna moon"),
  );
  const at = [project.owner, project.projectId];
  await finishedRun(...at);
  const tab = await openTab(project.owner, project);
  await tab.give({
    type: "accept",
    groups: [
      [1, 2],
      [3, 4],
    ],
  });
  await tab.give({ type: "reject", members: [7, 8, 9] });
  await importText(...at, table("C pata foot", ...inBoth("sol sun", "nube cloud")));
  await finishedRun(...at);
  expect((await listRuns(...at)).map(({ summary }) => summary.news)).toEqual([
    { fresh: 2, extending: 1, repeated: 1, settled: 2, conflicting: 0, changed: 0, gone: 0 },
    null,
  ]);
});

test.for(["auto", "general"])(
  "a root-level run by %s may join two word-level sets",
  { timeout: 120_000 },
  async (method) => {
    const project = await projectWith();
    const at = [project.owner, project.projectId];
    const propose = async () =>
      (await listProposals(...at, await finishedRun(...at, { method, level: "root" }))).map((p) => p.members);
    const [a, b, ...rest] = (await propose()).find((set) => set.length > 3);
    const tab = await openTab(project.owner, project);
    await tab.give({ type: "split", kept: rest, moved: [a, b] });
    expect((await propose()).find((set) => set.includes(a))).toEqual(expect.arrayContaining([b, ...rest]));
  },
);
