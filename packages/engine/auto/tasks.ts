import type { Edges } from "../clustering/average-linkage";

import type { Range } from "../pipeline/ranges";
import type { Task } from "../pipeline/task";
import { type Seed, seedAnchors } from "./anchors";

import { type Lexicon, languagePairs } from "./lexicon";
import type { Networks } from "./model";
import { classify, type Goal, reconsider, search } from "./steps";
import { ThirdLanguages } from "./third-languages";

/** Gives a function that does `work` for each language pair in a range of them. */
function forPairs<Result>(lexicon: Lexicon, work: (languages: [number, number], pair: number) => Result) {
  const pairs = languagePairs(lexicon.forms.inventories.length);
  return ([from, to]: Range) => pairs.slice(from, to).map((languages, k) => work(languages, from + k));
}

export const seedTask: Task<{ lexicon: Lexicon }, Range, Seed[]> = {
  name: "auto-seed",
  stage: "featurize",
  open: ({ lexicon }) => forPairs(lexicon, (languages) => seedAnchors(lexicon, languages)),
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
          classify(lexicon, search(lexicon, pairs[pair], words, seeds[pair], goal.level), networks.alone),
        );
    },
  };

/** `graph` has each language pair's chances from the round before. */
export const contextTask: Task<
  { lexicon: Lexicon; goal: Goal; networks: Networks; seeds: Seed[]; graph: Edges[] },
  Range,
  Edges[]
> = {
  name: "auto-context",
  stage: "classify",
  open({ lexicon, goal, networks: { alone, inContext }, seeds, graph }) {
    const context = { lexicon, goal, alone, thirdLanguages: new ThirdLanguages(graph, lexicon.forms.starts) };
    return forPairs(lexicon, (languages, pair) =>
      classify(lexicon, reconsider(context, languages, seeds[pair], graph[pair]), inContext),
    );
  },
};

export const AUTO_TASKS = [seedTask, searchTask, contextTask];
