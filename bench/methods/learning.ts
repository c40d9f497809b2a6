import { detectAuto, type Groundwork, refreshAuto } from "@etymon/engine/auto/detect-auto";
import { lessonIn } from "@etymon/engine/auto/learning/lesson-in";
import { sumBy } from "@etymon/engine/basics/arithmetic";
import { groupByKey, membership } from "@etymon/engine/basics/group-by-key";
import { seededDraw, shuffle } from "@etymon/engine/basics/random";
import type { Decisions, ProposedSet } from "@etymon/engine/pipeline/detection";
import { executeInline } from "@etymon/engine/pipeline/task";
import { openResources } from "@etymon/server/resources/open-resources";
import type { Bench, Benchmark } from "../support/bench";
import { generate } from "../support/prepare";
import type { Table } from "../support/table";
import { loadGold, TRIALS, type Trial } from "./accuracy";
import { asDecisions, type Manner, Reviewer, WRONG_SHARE, withMistakes } from "./reviewer";
import { wordlistGains } from "./wordlist-learning";

const DRAWS = 5;
const GENERATED_ENTRIES = 5000;
const REQUIRED_GAINS = [4, 0, 0];

const membersOf = ({ sets }: { sets: ProposedSet[] }) => sets.map(({ members }) => members);

/** A dictionary with its first run, which had no decisions. */
async function openTrial(bench: Bench, { name, file, level, onePerLanguage }: Trial) {
  const { words, cognateSets } = await loadGold(bench, file);
  const settings = { method: "auto" as const, level, onePerLanguage, seed: 1 };
  const run = (given: typeof words, decisions?: Decisions) =>
    detectAuto({ words: given, settings, decisions }, openResources(), executeInline);
  const first = await run(words);
  function pairF(sets: number[][], judged: Set<number>) {
    const cogids = Array.from(membership(sets, words.length), (set, word) => (set < 0 ? `w${word}` : set));
    return bench.score(file, cogids, undefined, judged).pairF;
  }
  return {
    name,
    first,
    gold: groupByKey(cognateSets),
    wordCount: words.length,
    runWith: async (decisions: Decisions) => membersOf(await run(words, decisions)),
    refresh: (decisions: Decisions) =>
      refreshAuto(first.groundwork as Groundwork, { settings, decisions }, executeInline),
    grow: (decisions: Decisions) =>
      refreshAuto(first.groundwork as Groundwork, { settings: { ...settings, grow: true }, decisions }, executeInline),
    async runWithout(judged: Set<number>) {
      const rest = [...words.keys()].filter((word) => !judged.has(word));
      return membersOf(await run(rest.map((word) => words[word]))).map((set) => set.map((word) => rest[word]));
    },
    pairF,
    /** Over the first run, on the words not judged. */
    gain: (sets: ProposedSet[], judged: Set<number>) =>
      pairF(membersOf({ sets }), judged) - pairF(membersOf(first), judged),
  };
}
type Opened = Awaited<ReturnType<typeof openTrial>>;

/** The mean over the draws of each figure that `measure` gives for a random quarter of the gold sets and lone words. */
async function overDraws({ gold }: Opened, measure: (quarter: number[][], seed: number) => Promise<number[]>) {
  const draws: number[][] = [];
  for (let seed = 1; seed <= DRAWS; seed++)
    draws.push(await measure(shuffle(gold.slice(), seededDraw(seed)).slice(0, gold.length / 4), seed));
  return draws[0].map((_, figure) => sumBy(draws, (figures) => figures[figure]) / DRAWS);
}

async function gains(trials: Opened[]): Promise<Table> {
  const rows: [string, ...number[]][] = [];
  for (const [t, trial] of trials.entries()) {
    const [without, learnt, refreshed] = await overDraws(trial, async (quarter) => {
      const [judged, decisions] = [new Set(quarter.flat()), asDecisions(quarter)];
      const runs = [
        await trial.runWithout(judged),
        await trial.runWith(decisions),
        membersOf(await trial.refresh(decisions)),
      ];
      return runs.map((sets) => trial.pairF(sets, judged));
    });
    rows.push([trial.name, without, learnt, learnt - without, refreshed - without, REQUIRED_GAINS[t]]);
  }
  return {
    title: "Pair F on the rest, when a quarter of the sets and lone words are decisions",
    header: ["Data", "Left out", "Learnt from", "Gain", "Gain by a refresh", "Required"],
    rows,
    failed: rows.some(([, , , gain, , required]) => gain < required),
  };
}

async function robustness(trials: Opened[]): Promise<Table> {
  const rows: [string, ...number[]][] = [];
  for (const trial of trials) {
    const proposed = membersOf(trial.first);
    const figures = await overDraws(trial, async (quarter, seed) => {
      const sets = quarter.filter((set) => set.length > 1);
      const flawed = withMistakes(
        quarter,
        { share: WRONG_SHARE, proposed, wordCount: trial.wordCount },
        seededDraw(seed),
      );
      const results = [];
      for (const groups of [flawed, sets, sets.slice(0, 5)]) {
        const { sets: refreshed } = await trial.refresh(asDecisions(groups));
        results.push(trial.gain(refreshed, new Set(groups.flat())));
      }
      return results;
    });
    rows.push([trial.name, ...figures]);
  }
  return {
    title: "Pair F that a refresh gains on the rest from poor decisions, over having none",
    header: ["Data", "A quarter, 5% of them wrong", "Only that quarter's sets", "Only five sets"],
    rows,
    failed: rows.some(([, flawed]) => flawed < 0),
  };
}

/** Every other gold set is accepted, but without one word if it has three or more. */
async function growth(trial: Opened): Promise<Table> {
  const draw = seededDraw(1);
  const goldOf = membership(trial.gold, trial.wordCount);
  const chosen = trial.gold.filter((set) => set.length > 1).filter((_, k) => k % 2 === 0);
  const together = chosen.map((set) => (set.length > 2 ? shuffle(set.slice(), draw).slice(1) : set));
  const accepted = new Set(together.flat());
  const hidden = chosen.flat().length - accepted.size;
  const rows = [];
  for (const [name, propose] of Object.entries({ "Grow my sets": trial.grow, Refresh: trial.refresh })) {
    const additions = membersOf(await propose({ together, apart: [] })).flatMap((members) => {
      const nucleus = members.find((word) => accepted.has(word));
      if (nucleus === undefined) return [];
      return members.filter((word) => !accepted.has(word)).map((word) => goldOf[word] === goldOf[nucleus]);
    });
    rows.push([name, ...[hidden, additions.length, additions.filter(Boolean).length].map(String)]);
  }
  return { title: `${trial.name}: additions to accepted sets`, header: ["By", "Missing", "Proposed", "Right"], rows };
}

const BATCH = 50;
const CHECKPOINTS = [50, 100, 200, 300, 400, 500];

type Priority = (set: ProposedSet) => number;
const surest: Priority = (set) => set.confidence;

/** The proposals that come next in a queue. */
const nextBatch = (sets: ProposedSet[], reviewer: Reviewer, priority: Priority) =>
  sets
    .filter(({ members }) => reviewer.awaits(members))
    .sort((a, b) => priority(b) - priority(a))
    .slice(0, BATCH);

/** People take the proposals in turn. */
const TEAMS: { name: string; priority: Priority; manners: Manner[] }[] = [
  { name: "Both careful", priority: lessonIn, manners: ["careful"] },
  { name: "One accepts all", priority: lessonIn, manners: ["careful", "accepts"] },
  { name: "One rejects all", priority: lessonIn, manners: ["careful", "rejects"] },
  { name: "Both accept all", priority: lessonIn, manners: ["accepts"] },
  { name: "Both reject all, surest first", priority: surest, manners: ["rejects"] },
];
/** The teams answer about this share of the first run's proposals, but no more batches than this. */
const SHARE_ANSWERED = 1 / 3;
const MOST_BATCHES = 4;
/** No team may cost the rest more pair F. */
const MOST_HARM = 3;

async function carelessness(trials: Opened[]): Promise<Table> {
  const rows: [string, ...number[]][] = [];
  for (const trial of trials) {
    const batches = Math.min(MOST_BATCHES, Math.round((SHARE_ANSWERED * trial.first.sets.length) / BATCH));
    const gains = [];
    for (const { priority, manners } of TEAMS) {
      const reviewer = new Reviewer(trial.gold, trial.wordCount);
      let { sets } = trial.first;
      for (let batch = 0; batch < batches; batch++) {
        for (const [k, { members }] of nextBatch(sets, reviewer, priority).entries())
          reviewer.judge(members, manners[k % manners.length]);
        ({ sets } = await trial.refresh(reviewer.decisions()));
      }
      gains.push(trial.gain(sets, reviewer.judged));
    }
    rows.push([`${trial.name}: ${batches * BATCH} answers`, ...gains]);
  }
  return {
    title: "Pair F that refreshes gain on the rest when two people share the queue, over having no decisions",
    header: ["Data", ...TEAMS.map(({ name }) => name)],
    rows,
    failed: rows.some(([, ...gains]) => Math.min(...gains) < -MOST_HARM),
  };
}

const QUEUES = [
  { name: "Fixed, surest first", refreshes: false, priority: surest },
  { name: "Refreshed, surest first", refreshes: true, priority: surest },
  { name: "Refreshed, most instructive first", refreshes: true, priority: lessonIn },
];

async function queues(trial: Opened): Promise<Table[]> {
  const [recovered, gained]: (string | number)[][][] = [[], []];
  for (const { name, refreshes, priority } of QUEUES) {
    const reviewer = new Reviewer(trial.gold, trial.wordCount);
    const [counts, pairFs]: (string | number)[][] = [[name], [name]];
    let { sets } = trial.first;
    for (let made = BATCH; made <= Math.max(...CHECKPOINTS); made += BATCH) {
      for (const { members } of nextBatch(sets, reviewer, priority)) reviewer.judge(members);
      if (refreshes) ({ sets } = await trial.refresh(reviewer.decisions()));
      if (!CHECKPOINTS.includes(made)) continue;
      counts.push(String(reviewer.recovered()));
      pairFs.push(trial.gain(sets, reviewer.judged));
    }
    recovered.push(counts);
    if (refreshes) gained.push(pairFs);
  }
  const header = ["Queue", ...CHECKPOINTS.map(String)];
  const goldSets = trial.gold.filter((set) => set.length > 1).length;
  return [
    {
      title: `${trial.name}: of ${goldSets} gold sets, those recovered after so many decisions`,
      header,
      rows: recovered,
    },
    { title: `${trial.name}: pair F gained over the fixed queue, on the words not yet judged`, header, rows: gained },
  ];
}

export const learning: Benchmark = async (bench) => {
  const trials = [];
  for (const trial of TRIALS) trials.push(await openTrial(bench, trial));
  const [file] = await generate(bench.scratch, GENERATED_ENTRIES);
  const generated: Trial = { name: "Generated, word level", file, level: "word", onePerLanguage: true };
  return [
    await gains(trials),
    await robustness(trials),
    await carelessness([...trials, await openTrial(bench, generated)]),
    await wordlistGains(bench),
    await growth(trials[0]),
    ...(await queues(trials[0])),
  ];
};
