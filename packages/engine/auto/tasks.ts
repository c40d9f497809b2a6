import type { Edges } from "../clustering/average-linkage";

import type { Range } from "../pipeline/ranges";
import type { Task } from "../pipeline/task";
import { type Seed, seedAnchors } from "./anchors";
import { joinTask } from "./joining/join-pieces";
import { type Examples, exampleFinder, type Sample } from "./learning/examples";
import { type Lexicon, languagePairs } from "./lexicon";
import type { Networks } from "./model";
import { Rulings } from "./rulings";
import { classify, type Goal, reconsider, search } from "./steps";
import { ThirdLanguages } from "./third-languages";

/** Gives a function that does `work` for each language pair in a range of them. */
function forPairs<Result>(lexicon: Lexicon, work: (languages: [number, number], pair: number) => Result) {
  const pairs = languagePairs(lexicon.forms.inventories.length);
  return ([from, to]: Range) => pairs.slice(from, to).map((languages, k) => work(languages, from + k));
}

export const seedTask: Task<{ lexicon: Lexicon; goal: Goal }, Range, Seed[]> = {
  name: "auto-seed",
  stage: "featurize",
  open({ lexicon, goal }) {
    const rulings = new Rulings(lexicon, goal.onePerLanguage);
    return forPairs(lexicon, (languages) => seedAnchors(lexicon, languages, rulings));
  },
};

/** A language pair, and a range of the words of its first language. */
export type Search = { pair: number; words: Range };

export const searchTask: Task<{ lexicon: Lexicon; goal: Goal; networks: Networks; seeds: Seed[] }, Search[], Edges[]> =
  {
    name: "auto-search",
    stage: "featurize",
    open({ lexicon, goal, networks, seeds }) {
      const pairs = languagePairs(lexicon.forms.inventories.length);
      return (searches) =>
        searches.map(({ pair, words }) =>
          classify(search(lexicon, pairs[pair], words, seeds[pair], goal.level), networks.alone),
        );
    },
  };

/** `graph` has each language pair's chances from the search, which decisions have not overruled. */
export type Searched = { lexicon: Lexicon; goal: Goal; networks: Networks; seeds: Seed[]; graph: Edges[] };

export const examplesTask: Task<Searched & { sample: Sample }, Range, Examples[]> = {
  name: "auto-examples",
  stage: "classify",
  open({ lexicon, goal, networks: { alone, inContext }, seeds, graph, sample }) {
    const rulings = new Rulings(lexicon, goal.onePerLanguage);
    const thirdLanguages = new ThirdLanguages(graph, lexicon.forms.starts);
    const findExamples = exampleFinder({ lexicon, goal, alone, rulings, thirdLanguages }, inContext, sample);
    return forPairs(lexicon, (languages, pair) => findExamples(languages, seeds[pair], graph[pair]));
  },
};

export const contextTask: Task<Searched & { accepted: { blind: number } }, Range, Edges[]> = {
  name: "auto-context",
  stage: "classify",
  open({ lexicon, goal, networks: { alone, inContext }, seeds, graph, accepted }) {
    const rulings = new Rulings(lexicon, goal.onePerLanguage, accepted.blind);
    const ruled = forPairs(lexicon, (languages, pair) => rulings.impose(languages, graph[pair]))([0, graph.length]);
    const context = { lexicon, goal, alone, rulings, thirdLanguages: new ThirdLanguages(ruled, lexicon.forms.starts) };
    return forPairs(lexicon, (languages, pair) =>
      classify(reconsider(context, languages, seeds[pair], graph[pair]), inContext),
    );
  },
};

export const AUTO_TASKS = [seedTask, searchTask, examplesTask, contextTask, joinTask];
