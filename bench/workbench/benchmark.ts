import { existsSync } from "node:fs";
import { symlink } from "node:fs/promises";
import { join } from "node:path";
import { readConfig } from "@etymon/server/config";
import { freePort } from "@etymon/server/launcher/free-port";
import { packagePath } from "@etymon/server/paths";
import type { Run } from "@etymon/server/runs/list-runs";
import { temporaryFolder } from "@etymon/server/testing/temporary-postgres";
import { chromium, type Page } from "@playwright/test";
import { findChromium } from "../../e2e/support/chromium";
import { Workbench } from "../../e2e/support/workbench";
import type { Benchmark } from "../support/bench";
import { type Cost, measureEtymon } from "../support/measure";
import { buildWorkbench, generate } from "../support/prepare";
import type { Table } from "../support/table";
import { acceptCards, FIRST_ROW, filterSets, goToTable, loadTable, openSets, search } from "./actions";
import { type BenchProject, createProject, secondsOf } from "./project";
import { percentile, timeLoad } from "./stopwatch";

/** The required times, in milliseconds at the 95th percentile. Ten times the entries may take three times as long. */
const REQUIRED = { card: 100, save: 200, table: 1000, search: 250, set: 400 };
/** At 43,000 entries, and in proportion above that. */
const REFRESH_SECONDS = 20;

type Timing = [action: string, times: number[], required?: number];

/** Says on the error stream what is being done, since the tables come only at the end. */
const announce = (stage: string) => console.error(`${process.uptime().toFixed(0).padStart(4)} s  ${stage}`);

/** Beginnings of forms and words of definitions, all different, from words that the table of sets still lists. */
async function searchTexts(project: BenchProject, waiting: number[][], count: number): Promise<string[]> {
  const entries = await project.entries(waiting.slice(-20 * count).map(([first]) => first));
  const texts = entries.map(({ form, senses }, i) => (i % 2 ? /^\p{L}{3}/u.exec(form) : /\p{L}{4,}/u.exec(senses[0])));
  return [...new Set(texts.flatMap((match) => match?.[0] ?? []))];
}

async function timeScreens(page: Page, project: BenchProject, texts: string[], samples: number): Promise<Timing[]> {
  const { path } = project;
  const cards = await acceptCards(page, path, 2 * samples);
  const half = Math.ceil(samples / 2);
  return [
    ["Key press to next card", cards.map(([card]) => card), REQUIRED.card],
    ["An edit saved", cards.map(([, saved]) => saved), REQUIRED.save],
    ["First rows of Sets, from the queue", await goToTable(page, path, "sets", half), REQUIRED.table],
    ["First rows of Sets, loaded afresh", await loadTable(page, path, "sets", half), REQUIRED.table],
    ["First rows of Lexicon, from the queue", await goToTable(page, path, "lexicon", half), REQUIRED.table],
    ["First rows of Lexicon, loaded afresh", await loadTable(page, path, "lexicon", half), REQUIRED.table],
    ["Search in Sets", await search(page, path, "sets", texts.slice(0, samples)), REQUIRED.search],
    ["Search in Lexicon", await search(page, path, "lexicon", texts.slice(-samples)), REQUIRED.search],
    ["Filter Sets by language", await filterSets(page, path, samples), REQUIRED.search],
    ["Open a set, with its candidates", await openSets(page, path, samples), REQUIRED.set],
  ];
}

/** Starts another run, and keeps reviewing and loading a table until it ends. */
async function timeDuringRun(page: Page, project: BenchProject): Promise<Timing[]> {
  let running = true;
  const [cards, tables]: [number[][], number[]] = [[], []];
  async function work() {
    while (running) {
      tables.push(await timeLoad(page, `${project.path}/lexicon`, FIRST_ROW.lexicon));
      const times = await acceptCards(page, project.path, 3);
      if (running) cards.push(...times);
    }
  }
  const run = project.run().finally(() => {
    running = false;
  });
  await Promise.all([run, work()]);
  const timings: Timing[] = [
    ["During a run: key press to next card", cards.map(([card]) => card)],
    ["During a run: an edit saved", cards.map(([, saved]) => saved)],
    ["During a run: first rows of Lexicon, loaded afresh", tables],
  ];
  return timings.filter(([, times]) => times.length > 0);
}

function screensTable(timings: Timing[], about: string, allowance: number): Table {
  const rows = timings.map(([action, times, required]) => {
    const [median, slow] = [percentile(times, 0.5), percentile(times, 0.95)];
    const verdict = required ? `${required * allowance}${slow > required * allowance ? ", missed" : ""}` : "";
    return [action, String(times.length), median, slow, verdict];
  });
  return {
    title: `The workbench in Chromium: ${about}`,
    header: ["Action", "Samples", "Median (ms)", "95th percentile (ms)", "Required (ms)"],
    rows,
    failed: timings.some(([, times, required = Infinity]) => percentile(times, 0.95) > required * allowance),
  };
}

function refreshTable(refresh: Run, full: Run, required: number): Table {
  return {
    title: "A refresh of the queue, storing included",
    header: ["Full run (s)", "Refresh (s)", "Required (s)"],
    rows: [[secondsOf(full), secondsOf(refresh), required]],
    failed: !refresh.summary?.refreshed || secondsOf(refresh) > required,
  };
}

function runTable(run: Run, commandLine: Cost): Table {
  const seconds = secondsOf(run);
  const allowed = 1.3 * commandLine.wallSeconds + 3;
  return {
    title: "A run in the workbench, storing included",
    header: ["Command line (s)", "Workbench (s)", "Required: 1.3 times, plus 3 (s)"],
    rows: [[commandLine.wallSeconds, seconds, allowed]],
    failed: seconds > allowed,
  };
}

/** On the ten stand-in dictionaries or, given a number of entries, on a generated family of that size. */
export const workbench =
  (entries?: number, samples = 40): Benchmark =>
  async ({ scratch }) => {
    await buildWorkbench();
    const files = await generate(scratch, entries);
    const detect = (inputs: string[]) => measureEtymon(["detect", ...inputs, "--out", join(scratch, "detected.tsv")]);
    // Unmeasured: the first run on a machine downloads the word vectors, which the workbench then shares.
    await detect(entries ? [packagePath("public", "samples", "polynesian.tsv")] : files);
    announce("Running on the command line");
    const commandLine = await detect(files);

    const home = temporaryFolder();
    const vectors = join(readConfig().home, "vectors");
    if (existsSync(vectors)) await symlink(vectors, join(home.path, "vectors"), "junction");
    const etymon = new Workbench(home.path, await freePort());
    const browser = await chromium.launch({ executablePath: findChromium() });
    try {
      await etymon.start();
      const page = await browser.newPage({ baseURL: etymon.url, locale: "en", viewport: { width: 1280, height: 720 } });
      announce("Importing");
      const project = await createProject(page.request, etymon.setupLink ?? "", files);
      announce("Running in the workbench");
      const run = await project.run();
      const groups = (await project.proposals(run.id)).map((proposal) => proposal.members.map(Number));
      const [accepted, waiting] = [0, 1].map((turn) => groups.filter((_, i) => i % 2 === turn));
      announce("Accepting every other proposal");
      await project.accept(accepted);
      announce("Timing the screens");
      const timings = await timeScreens(page, project, await searchTexts(project, waiting, samples), samples);
      announce("Refreshing");
      const refresh = await project.refresh();
      announce("Timing the screens during a run");
      timings.push(...(await timeDuringRun(page, project)));
      const [all, taken, open] = [run.summary?.entries, accepted.length, waiting.length].map((n) =>
        n?.toLocaleString("en"),
      );
      const about = `${all} synthetic entries, ${taken} sets accepted and ${open} waiting`;
      return [
        screensTable(timings, about, (entries ?? 0) >= 430_000 ? 3 : 1),
        runTable(run, commandLine),
        refreshTable(refresh, run, REFRESH_SECONDS * Math.max(1, (entries ?? 0) / 43_000)),
      ];
    } finally {
      await browser.close();
      await etymon.stop();
      home.remove();
    }
  };
