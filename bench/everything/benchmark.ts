import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium } from "@playwright/test";
import { findChromium } from "../../e2e/support/chromium";
import type { Workbench } from "../../e2e/support/workbench";
import type { Benchmark } from "../support/bench";
import { buildWorkbench, generate } from "../support/prepare";
import type { Table } from "../support/table";
import { type BenchProject, withProject } from "../workbench/project";
import { timeCommands } from "./commands";
import { holdSession, reimport, review, turnIntoWordlist } from "./jobs";
import { conceptsOf, listScreens, partsOf, SIGN_IN, timeScreens } from "./screens";
import { Timings } from "./timings";

/** The size at which the other benchmarks work. */
const LARGE = 43_000;
/** For one size. Past it the benchmark stops what it has started, and fails. */
const GIVE_UP_MINUTES = 6;

async function timeEverything(browser: Browser, etymon: Workbench, project: BenchProject, name: string, size: number) {
  const [pages, work] = [new Timings(size === LARGE), new Timings(size === LARGE)];
  const options = { baseURL: etymon.url, locale: "en", viewport: { width: 1280, height: 720 } };
  const page = await browser.newPage({ ...options, storageState: await project.api.storageState() });
  const stranger = await browser.newPage(options);
  await timeScreens(stranger, [SIGN_IN], pages);
  await stranger.goto("about:blank");

  const file = { name, bytes: await readFile(name) };
  const reviewed = await review(project, file, work);
  const sessionId = await holdSession(project, stranger.request, reviewed, work);
  const reimportId = await reimport(project, file, reviewed, work);
  const [[setId]] = (await project.openLayer()).packed.sets;
  await timeScreens(page, listScreens(project.path, { ...reviewed, sessionId, reimportId, setId }), pages);
  await timeCommands(etymon, name, work);

  await work.time("Run at morpheme level", () => project.run({ level: "morpheme" }));
  await project.chooseLevel("morpheme");
  await timeScreens(page, [partsOf(project.path, reviewed.accepted[0])], pages);
  await project.chooseLevel("word");
  await turnIntoWordlist(project, file, reviewed, work);
  await timeScreens(page, [conceptsOf(project.path)], pages);
  return { pages, work };
}

async function giveUp(): Promise<never> {
  await sleep(GIVE_UP_MINUTES * 60_000, undefined, { ref: false });
  throw new Error(`The benchmark gave up after ${GIVE_UP_MINUTES} minutes at one size.`);
}

const rowsOf = (bySize: Timings[]): Table["rows"] =>
  [...bySize[0].cells.keys()].map((name) => [name, ...bySize.flatMap(({ cells }) => cells.get(name) ?? [])]);

/** Every page, job and command, on generated families of these sizes and without word vectors. */
export const everything =
  (sizes: number[]): Benchmark =>
  async ({ scratch }) => {
    await buildWorkbench();
    const results = [];
    for (const size of sizes) {
      const [file] = await generate(scratch, size);
      const browser = await chromium.launch({ executablePath: findChromium() });
      const timed = withProject([], (project, etymon) =>
        Promise.race([timeEverything(browser, etymon, project, file, size), giveUp()]),
      );
      results.push(await timed.finally(() => browser.close()));
    }
    const labels = sizes.map((size) => size.toLocaleString("en"));
    return [
      {
        title: "Every page, until its first real content (ms)",
        header: ["Page", ...labels.flatMap((size) => [`${size}: first`, `${size}: again`, `${size}: click`])],
        rows: rowsOf(results.map(({ pages }) => pages)),
      },
      {
        title: "Every job and command (s)",
        header: ["Job or command", ...labels.map((size) => `${size} entries`)],
        rows: rowsOf(results.map(({ work }) => work)),
      },
    ];
  };
