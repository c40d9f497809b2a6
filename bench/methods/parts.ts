import { readdir } from "node:fs/promises";
import { resolve } from "node:path";
import { JOIN_FEATURES } from "@etymon/engine/auto/joining/join-features";
import type { AutoModel, Networks } from "@etymon/engine/auto/model";
import { CONTEXT_FEATURES, RIVALS } from "@etymon/engine/auto/steps";
import { THIRD } from "@etymon/engine/auto/third-languages";
import { fitNetworks, startPractices } from "@etymon/engine/auto/training/train-auto";
import { seededDraw } from "@etymon/engine/basics/random";
import { ROOT } from "@etymon/engine/correspondences/compare-roots";
import { SOUND } from "@etymon/engine/correspondences/compare-sounds";
import { LEVELS } from "@etymon/engine/pipeline/settings";
import { openResources } from "@etymon/server/resources/open-resources";
import type { Benchmark } from "../support/bench";
import { loadGold, runTrial, TRIALS, type Trial } from "./accuracy";

const TRAINING = "dictionaries/train";
const TAKANAN = `${TRAINING}/takanan.tsv`;
const UNLEARNT = ["generalMeanOdds", "shorterLength", "lengthDifference"];

/** Each part of the method, as the features that it gives the networks. */
const PARTS: Record<string, string[]> = {
  Nothing: [],
  "Learnt correspondences": Object.keys({ ...SOUND, ...ROOT })
    .filter((name) => !UNLEARNT.includes(name))
    .concat("soundMargin"),
  "Learnt affixes and grammar": ["beginnings", "shortEndings", "longEndings", "grammar"],
  "Relatives within a language": ["fewerRelatives", "moreRelatives", "derivation"],
  "Related terms": ["wordNet", "usedTogether"],
  Rivals: Object.keys(RIVALS).filter((name) => name !== "oddsAlone"),
  "Third languages": Object.keys(THIRD),
};

function modelOf(networks: Networks): AutoModel {
  const level = { withVectors: networks, withoutVectors: networks };
  return {
    name: "trial",
    features: CONTEXT_FEATURES,
    joinFeatures: JOIN_FEATURES,
    levels: { word: level, root: level },
  };
}

/** Fits the networks anew without each part in turn, and without Takanan. The method never reads morpheme cuts. */
export const parts: Benchmark = async (bench) => {
  const files = (await readdir(resolve(bench.data, TRAINING))).sort().map((file) => `${TRAINING}/${file}`);
  const rows = Object.keys(PARTS).map((part): (string | number)[] => [part]);
  const takanan: (string | number)[][] = [];
  for (const level of LEVELS) {
    const draw = seededDraw(1);
    const byFile = [];
    for (const file of files)
      byFile.push(await startPractices([await loadGold(bench, file)], level, openResources(), draw));
    for (const [p, features] of Object.values(PARTS).entries()) {
      const model = modelOf(fitNetworks(byFile.flat(), seededDraw(2), features));
      for (const trial of TRIALS)
        if (trial.level === level) rows[p].push((await runTrial(bench, trial, model)).scores.pairF);
    }
    if (level !== "root") continue;
    const networks = fitNetworks(byFile.filter((_, f) => files[f] !== TAKANAN).flat(), seededDraw(2));
    const trial: Trial = { name: "Takanan, root level", file: TAKANAN, level, onePerLanguage: false };
    for (const joining of [networks.joining, undefined]) {
      const { scores } = await runTrial(bench, trial, modelOf({ ...networks, joining }));
      const { found, purity, pairPrecision, pairRecall, pairF } = scores;
      takanan.push([trial.name, joining ? "yes" : "no", found, purity, pairPrecision, pairRecall, pairF]);
    }
  }
  return [
    {
      title: "Pair F without each part of the default method",
      header: ["Left out", ...TRIALS.map(({ name }) => name)],
      rows,
    },
    {
      title: "A family left out of training",
      header: ["Data", "Pieces joined", "Found", "Purity", "Pair precision", "Pair recall", "Pair F"],
      rows: takanan,
    },
  ];
};
