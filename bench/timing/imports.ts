import { readFile } from "node:fs/promises";
import type { Benchmark } from "../support/bench";
import { buildWorkbench, generate, SIZES } from "../support/prepare";
import { withProject } from "../workbench/project";

const REQUIRED_SECONDS = 5;
const REQUIRED_GROWTH = 12;
const ACTIONS = ["Preview", "Import", "Import with its cognate codes", "Undo that import", "Restore it"];
const REQUIRED_ACTIONS = ["Import", "Import with its cognate codes"];

async function secondsOf(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

/** The seconds of each action. Each of the two imports goes into an Etymon that has just started, with no entries. */
async function timeActions(name: string): Promise<number[]> {
  const file = { name, bytes: await readFile(name) };
  const plain = await withProject([], async (project) => [
    await secondsOf(() => project.preview(file)),
    await secondsOf(() => project.import(file)),
  ]);
  const coded = await withProject([], async (project) => {
    let id = "";
    return [
      await secondsOf(async () => (id = await project.import(file, { judgments: "word" }))),
      await secondsOf(() => project.undoImport(id, true)),
      await secondsOf(() => project.undoImport(id, false)),
    ];
  });
  return [...plain, ...coded];
}

export const importSpeed: Benchmark = async ({ scratch }) => {
  await buildWorkbench();
  const times = [];
  for (const size of SIZES) {
    const [file] = await generate(scratch, size);
    times.push(await timeActions(file));
  }
  const [small, large] = times;
  const isSlow = (i: number) => small[i] > REQUIRED_SECONDS || large[i] > REQUIRED_GROWTH * small[i];
  return [
    {
      title: "Imports into the workbench, of a synthetic family in one table",
      header: ["Action", ...SIZES.map((size) => `${size.toLocaleString("en")} entries (s)`), "Times as long"],
      rows: ACTIONS.map((action, i) => [action, small[i], large[i], large[i] / small[i]]),
      note: `From the request, upload included, to done. Required of an import: ${REQUIRED_SECONDS} s, and at most ${REQUIRED_GROWTH} times as long.`,
      failed: REQUIRED_ACTIONS.some((action) => isSlow(ACTIONS.indexOf(action))),
    },
  ];
};
