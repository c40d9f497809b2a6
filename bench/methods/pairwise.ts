import { sumBy } from "@etymon/engine/basics/arithmetic";
import { groupByKey } from "@etymon/engine/basics/group-by-key";
import { margin } from "@etymon/engine/classification/svm";
import { interpolatedPrecision } from "@etymon/engine/metrics/interpolated-precision";
import { EdgeList } from "@etymon/engine/pipeline/edges";
import { executeInline } from "@etymon/engine/pipeline/task";
import { chooseWeights } from "@etymon/engine/thesis/general";
import { combineScores, planLessons, scoreSpecifically } from "@etymon/engine/thesis/general-specific";
import { describeWords, FEATURES, pairFeaturizer } from "@etymon/engine/thesis/pair-features";
import { openResources } from "@etymon/server/resources/open-resources";
import type { Benchmark } from "../support/bench";
import { ALGONQUIAN } from "../support/datasets";
import { loadGold } from "./accuracy";

/** The thesis leaves this pair out of its mean, because the system it compares with was tuned on it. */
const DEVELOPMENT_PAIR = "Cree–Ojibwa";

/** Section 7.2 of the thesis: every pair of nouns is ranked, one language pair at a time, with no filter. */
export const pairwise: Benchmark = async (bench) => {
  const { words, cognateSets } = await loadGold(bench, ALGONQUIAN);
  const lexicon = await describeWords({ words }, openResources(), executeInline);
  const { weights, record } = chooseWeights(lexicon);
  const model = { bias: weights.bias, weights: FEATURES.map((name) => weights[name] ?? 0) };
  const features = [...FEATURES.keys()];
  const featurize = pairFeaturizer(lexicon);

  const nouns = [...words.keys()].filter((word) => words[word].partOfSpeech === "n");
  const scored = new EdgeList();
  for (const a of nouns)
    for (const b of nouns)
      if (words[a].language < words[b].language) scored.add(a, b, margin(model, { features, values: featurize(a, b) }));
  const edges = scored.pack();
  const lessons = await planLessons(words, executeInline);
  const specific = await scoreSpecifically({ words, lessons, edges, seed: 1 }, executeInline);
  const systems = [edges.score, specific, combineScores(edges.score, specific)];

  const names = Array.from(edges.first, (a, e) => `${words[a].language}–${words[edges.second[e]].language}`);
  const isCognate = (e: number) => cognateSets[edges.first[e]] === cognateSets[edges.second[e]];
  const results = groupByKey(names).map((pairs) => ({
    name: names[pairs[0]],
    cognates: pairs.filter(isCognate).length,
    precisions: systems.map(
      (scores) => 100 * interpolatedPrecision(pairs.toSorted((x, y) => scores[y] - scores[x]).map(isCognate)),
    ),
  }));
  const tests = results.filter(({ name }) => name !== DEVELOPMENT_PAIR);
  const means = systems.map((_, s) => sumBy(tests, ({ precisions }) => precisions[s]) / tests.length);
  return [
    {
      title: "Pairs of Algonquian nouns: 11-point interpolated precision",
      header: ["Languages", "Cognate pairs", "General", "Specific", "General + specific"],
      rows: [
        ...results.map(({ name, cognates, precisions }) => [name, String(cognates), ...precisions]),
        [`Mean without ${DEVELOPMENT_PAIR}`, "", ...means],
      ],
      note:
        `The general model was trained on Polynesian; vectors: ${record.vectors ?? "none"}. ` +
        "On the whole dictionaries, of which this is a tenth, the thesis's means are 77.0, 45.9 and 80.0.",
    },
  ];
};
