import { resolve } from "node:path";
import { detectAuto } from "@etymon/engine/auto/detect-auto";
import type { AutoModel } from "@etymon/engine/auto/model";
import { goldSets } from "@etymon/engine/auto/training/exercise";
import { startPractice } from "@etymon/engine/auto/training/train-auto";
import { sumBy } from "@etymon/engine/basics/arithmetic";
import { membership } from "@etymon/engine/basics/group-by-key";
import type { ProposedSet } from "@etymon/engine/pipeline/detection";
import type { Level } from "@etymon/engine/pipeline/settings";
import { executeInline } from "@etymon/engine/pipeline/task";
import type { GoldDictionary } from "@etymon/engine/pipeline/train";
import { countCrossPairs, numberLanguages } from "@etymon/engine/thesis/word-pairs";
import { readGold } from "@etymon/server/files/train-model";
import { openResources } from "@etymon/server/resources/open-resources";
import type { Bench, Benchmark } from "../support/bench";
import { ALGONQUIAN, AUSTRONESIAN, PANOAN } from "../support/datasets";

export interface Trial {
  name: string;
  file: string;
  level: Level;
  onePerLanguage: boolean;
}

export const TRIALS: Trial[] = [
  { name: "Algonquian, word level", file: ALGONQUIAN, level: "word", onePerLanguage: true },
  { name: "Panoan, root level", file: PANOAN, level: "root", onePerLanguage: false },
  { name: "Austronesian, root level, one per language", file: AUSTRONESIAN, level: "root", onePerLanguage: true },
];

export const loadGold = (bench: Bench, file: string) => readGold(resolve(bench.data, file), () => {});

/** Runs the default method in this process, with the shipped model or another. */
export async function runTrial(
  bench: Bench,
  { file, level, onePerLanguage }: Trial,
  model?: AutoModel,
  threshold?: number,
) {
  const gold = await loadGold(bench, file);
  const request = {
    words: gold.words,
    settings: { method: "auto" as const, level, onePerLanguage, threshold, seed: 1 },
  };
  const { sets } = await detectAuto(request, openResources(), executeInline, model);
  const setOf = membership(
    sets.map(({ members }) => members),
    gold.words.length,
  );
  return {
    gold,
    sets,
    scores: bench.score(
      file,
      Array.from(setOf, (set, word) => (set < 0 ? `w${word}` : set)),
    ),
  };
}

/** The percentage of correct pairs in each tenth of the ranking. */
function precisionByTenth(sets: ProposedSet[], { cognateSets }: GoldDictionary): number[] {
  return Array.from({ length: 10 }, (_, tenth) => {
    const part = sets.slice(Math.floor((tenth * sets.length) / 10), Math.floor(((tenth + 1) * sets.length) / 10));
    const pairs = part.flatMap(({ members }) =>
      members.flatMap((a, i) => members.slice(0, i).map((b) => cognateSets[a] === cognateSets[b])),
    );
    return (100 * pairs.filter(Boolean).length) / pairs.length;
  });
}

/** How many pairs the search puts forward, and the percentage of the gold pairs across languages that is among them. */
async function candidateRecall(gold: GoldDictionary, { level, onePerLanguage }: Trial) {
  const sets = goldSets(gold, Infinity);
  const { described, setOf } = await startPractice({ sets, onePerLanguage }, level, openResources());
  const found = described.flatMap(({ first, second }) => Array.from(first, (a, e) => setOf[a] === setOf[second[e]]));
  const goldPairs = sumBy(sets, (set) => countCrossPairs(set.keys(), numberLanguages(set)));
  const allPairs = countCrossPairs(gold.words.keys(), numberLanguages(gold.words));
  return [(100 * found.length) / allPairs, (100 * found.filter(Boolean).length) / goldPairs];
}

const THRESHOLDS = [0.15, 0.45, 0.6];

export const accuracy: Benchmark = async (bench) => {
  const [scores, tenths, candidates, thresholds]: (string | number)[][][] = [[], [], [], []];
  for (const trial of TRIALS) {
    const options = ["--level", trial.level, trial.onePerLanguage ? "--one-per-language" : "--no-one-per-language"];
    for (const withVectors of [true, false]) {
      const { found, purity, pairF } = (
        await bench.detect(trial.file, withVectors ? options : [...options, "--vectors", "none"])
      ).scores;
      scores.push([trial.name, withVectors ? "yes" : "no", found, purity, pairF]);
    }
    const { gold, sets } = await runTrial(bench, trial);
    tenths.push([trial.name, ...precisionByTenth(sets, gold).map((share) => share.toFixed(0))]);
    candidates.push([trial.name, ...(await candidateRecall(gold, trial))]);
  }
  for (const threshold of THRESHOLDS) {
    const { found, purity, pairF } = (await runTrial(bench, TRIALS[0], undefined, threshold)).scores;
    thresholds.push([String(threshold), found, purity, pairF]);
  }
  return [
    { title: "The default method", header: ["Data", "Vectors", "Found", "Purity", "Pair F"], rows: scores },
    { title: "Other thresholds, on Algonquian", header: ["Threshold", "Found", "Purity", "Pair F"], rows: thresholds },
    {
      title: "Correct pairs in each tenth of the ranking, the most confident first",
      header: ["Data", ..."1 2 3 4 5 6 7 8 9 10".split(" ")],
      rows: tenths,
    },
    { title: "Candidates", header: ["Data", "Share of all pairs", "Share of gold pairs"], rows: candidates },
  ];
};
