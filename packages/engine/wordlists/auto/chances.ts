import type { Networks } from "../../auto/model";
import { type Network as Classifier, predict } from "../../auto/network";
import { logistic } from "../../basics/arithmetic";
import type { Edges } from "../../clustering/average-linkage";
import { EdgeList, joinEdges } from "../../pipeline/edges";
import type { Range } from "../../pipeline/ranges";
import type { Execute, Task } from "../../pipeline/task";
import { languagePairUnits } from "../distances";
import { type Network, networkUnits, splitByGroup } from "../networks";
import { pairLanguages, type Wordlist } from "../wordlist";
import { describeInContext } from "./context-features";
import { adaptAlone, adaptInContext } from "./learning";
import { type Described, openDescriber } from "./pair-features";

export interface WordlistModel extends Networks {
  name: string;
  /** The names of the networks' inputs, in order. */
  features: string[];
  /** Chooses the pairs from which correspondences are learnt. */
  rough: Classifier;
}

/** Pairs with a lower chance are forgotten. */
const LEAST_CHANCE = 0.02;

export const scorePairs = (classifier: Classifier, described: Described): Edges => ({
  first: described.first,
  second: described.second,
  score: predict(classifier, described),
});

/** Gives log-odds. */
export const pairTask: Task<{ wordlist: Wordlist; rough: Classifier; alone: Classifier }, Range, Edges> = {
  name: "wordlist-pairs",
  stage: "featurize",
  open({ wordlist, rough, alone }) {
    const languagePairs = pairLanguages(wordlist);
    const describe = openDescriber(wordlist, rough);
    return (range) => joinEdges(languagePairs.slice(...range).map((pair) => scorePairs(alone, describe(pair))));
  },
};

/** Gives chances. */
export const contextTask: Task<{ wordlist: Wordlist; networks: Network[]; inContext: Classifier }, Range, Edges> = {
  name: "wordlist-context",
  stage: "classify",
  open:
    ({ wordlist, networks, inContext }) =>
    (range) => {
      const kept = new EdgeList();
      for (const network of networks.slice(...range)) {
        const { first, second, score } = scorePairs(inContext, describeInContext(wordlist, network));
        for (let e = 0; e < score.length; e++)
          if (logistic(score[e]) >= LEAST_CHANCE) kept.add(first[e], second[e], logistic(score[e]));
      }
      return kept.pack();
    },
};

/** Judges each pair of pieces by itself, and then among the other pieces of its concept. */
export async function findChances(wordlist: Wordlist, model: WordlistModel, execute: Execute) {
  const alone = await adaptAlone(wordlist, model, execute);
  const odds = await execute(pairTask, { wordlist, rough: model.rough, alone }, languagePairUnits(wordlist, 20, 100));
  const concepts = splitByGroup(wordlist, joinEdges(odds));
  const inContext = await adaptInContext(wordlist, concepts, model.inContext, execute);
  return joinEdges(await execute(contextTask, { wordlist, networks: concepts, inContext }, networkUnits(concepts)));
}
