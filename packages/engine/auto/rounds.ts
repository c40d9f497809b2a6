import type { Edges } from "../clustering/average-linkage";
import { languagesOfWords } from "../correspondences/forms";
import { InputError } from "../input-error";
import { joinEdges } from "../pipeline/edges";
import { cutIntoRanges } from "../pipeline/ranges";
import type { Execute } from "../pipeline/task";
import { SEED_WORDS } from "./anchors";
import { adaptNetwork } from "./learning/adapt-network";
import { sampleDecisions } from "./learning/examples";
import { chooseThreshold, readReview, shareWithCognates } from "./learning/review";
import { type Lexicon, languagePairs, sizeOf } from "./lexicon";
import { DEFAULT_THRESHOLDS, type Networks } from "./model";
import type { Goal } from "./steps";
import { contextTask, examplesTask, type Search, type Searched, searchTask, seedTask } from "./tasks";

/** Work is counted in searches of one word in one language. Setting up a language pair costs as much as this many. */
const PAIR_COST = 150;
const SEARCHES_PER_UNIT = 12_000;
const EDGES_PER_UNIT = 80_000;
const MOST_SEARCHES = 10_000_000;

/** Refuses languages of these sizes, the largest first, if they are more than a run can take. */
export function checkWork(sizes: number[]) {
  const searches = sizes.reduce((sum, size, rank) => sum + (size + PAIR_COST) * (sizes.length - 1 - rank), 0);
  if (searches <= MOST_SEARCHES) return;
  const [needed, limit] = [searches, MOST_SEARCHES].map((count) => count.toLocaleString("en"));
  throw new InputError({
    en:
      `These ${sizes.length} languages would need ${needed} searches for a word in another language, and the limit is ${limit}. ` +
      "Run one branch of the family at a time, or use the method “baseline”.",
    es:
      `Estas ${sizes.length} lenguas necesitarían ${needed} búsquedas de una palabra en otra lengua, y el límite es ${limit}. ` +
      "Analice una rama de la familia a la vez, o use el método «Misma definición y mismo primer sonido».",
  });
}

/** The first two rounds, seed and search, which take most of a run's time. */
export async function searchPairs(
  lexicon: Lexicon,
  goal: Goal,
  networks: Networks,
  execute: Execute,
): Promise<Searched> {
  const { starts, inventories } = lexicon.forms;
  const pairs = languagePairs(inventories.length);
  const seedCost = (pair: number) => Math.min(SEED_WORDS, sizeOf(lexicon, pairs[pair][0])) + PAIR_COST;
  const seeds = (
    await execute(seedTask, { lexicon, goal }, cutIntoRanges(pairs.length, SEARCHES_PER_UNIT, seedCost))
  ).flat();

  const searches = pairs.flatMap(([language], pair) => {
    const size = sizeOf(lexicon, language);
    const ranges = cutIntoRanges(size, size / Math.ceil(size / SEARCHES_PER_UNIT));
    return ranges.map(([from, to]): Search => ({ pair, words: [starts[language] + from, starts[language] + to] }));
  });
  const batches = cutIntoRanges(
    searches.length,
    SEARCHES_PER_UNIT * 0.8,
    (k) => searches[k].words[1] - searches[k].words[0] + PAIR_COST,
  );
  const units = batches.map(([from, to]) => searches.slice(from, to));
  const found = (await execute(searchTask, { lexicon, goal, networks, seeds }, units)).flat();
  const parts = pairs.map((): Edges[] => []);
  for (const [k, { pair }] of searches.entries()) parts[pair].push(found[k]);

  return { lexicon, goal, networks, seeds, graph: parts.map(joinEdges) };
}

const cutGraph = (graph: Edges[], edgesPerUnit: number) =>
  cutIntoRanges(graph.length, edgesPerUnit, (pair) => graph[pair].score.length + 2 * PAIR_COST);

/** The round that only a run with decisions has. */
export async function learnFromDecisions(searched: Searched, execute: Execute) {
  const { lexicon, goal, networks, graph } = searched;
  if (!lexicon.decisions) return { networks, threshold: DEFAULT_THRESHOLDS[goal.level], blind: 0 };
  const sample = sampleDecisions(lexicon.decisions);
  const examples = (await execute(examplesTask, { ...searched, sample }, cutGraph(graph, 2 * EDGES_PER_UNIT))).flat();
  const languages = languagesOfWords(lexicon.forms.starts);
  const review = readReview(sample, examples, languages, shareWithCognates(graph, languages.length));
  const inContext = adaptNetwork(networks.inContext, examples, review);
  // The sets of people who search are most of what there is to learn hard correspondences from.
  const blind = review.blindness.accepted * (1 - review.thoroughness);
  return { networks: { ...networks, inContext }, threshold: chooseThreshold(goal.level, review), blind };
}

/** The context round. Gives the chances of the pairs worth remembering. `blind` is the share of pairs accepted unseen. */
export async function findChances(searched: Searched, blind: number, execute: Execute): Promise<Edges> {
  const shared = { ...searched, accepted: { blind } };
  return joinEdges((await execute(contextTask, shared, cutGraph(searched.graph, EDGES_PER_UNIT))).flat());
}
