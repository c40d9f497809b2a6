import { type Draw, seededDraw } from "../../basics/random";
import { packRows } from "../../basics/rows";
import { averageLinkage } from "../../clustering/average-linkage";
import { languagesOfWords } from "../../correspondences/forms";
import { InputError } from "../../input-error";
import type { Resources } from "../../meaning/resources";
import { joinEdges } from "../../pipeline/edges";
import type { Level } from "../../pipeline/settings";
import type { GoldDictionary } from "../../pipeline/train";
import { type Seed, seedAnchors } from "../anchors";
import { JOIN_FEATURES, joinDescriber } from "../joining/join-features";
import { type Lexicon, languagePairs, prepareLexicon, sortLanguages } from "../lexicon";
import { type AutoModel, DEFAULT_THRESHOLDS, type Networks } from "../model";
import type { Network } from "../network";
import type { Described } from "../pair-features";
import { Rulings } from "../rulings";
import { CONTEXT_FEATURES, classify, type Goal, reconsider, search } from "../steps";
import { ThirdLanguages } from "../third-languages";
import { type Exercise, pick } from "./exercise";
import { makeExercises } from "./exercises";
import { type Examples, fitNetwork } from "./fit-network";

/** About this many cognate pairs are drawn from each exercise, and twice as many others. */
const PAIRS_PER_EXERCISE = 4000;

/** An exercise in the course of a run. */
export interface Practice {
  lexicon: Lexicon;
  goal: Goal;
  /** Per word of the lexicon, its gold set. */
  setOf: Uint32Array;
  seeds: Seed[];
  /** Each language pair's pairs, as the current round describes them. */
  described: Described[];
}

/** Runs an exercise up to where the first network is needed. */
export async function startPractice(
  { sets, onePerLanguage }: Exercise,
  level: Level,
  resources: Resources,
): Promise<Practice> {
  // In the order of a dictionary, since that of the sets would give them away wherever ties are broken.
  const entries = sets
    .flatMap((words, set) => words.map((word) => ({ word, set })))
    .sort((a, b) => (a.word.form < b.word.form ? -1 : 1));
  const words = entries.map(({ word }) => word);
  const lexicon = await prepareLexicon(
    { words, settings: { method: "auto", level, seed: 0 } },
    sortLanguages(words),
    resources,
  );
  const { starts, inventories } = lexicon.forms;
  const pairs = languagePairs(inventories.length);
  const rulings = new Rulings(lexicon, onePerLanguage);
  const seeds = pairs.map((languages) => seedAnchors(lexicon, languages, rulings));
  const described = pairs.map((languages, pair) =>
    search(lexicon, languages, [starts[languages[0]], starts[languages[0] + 1]], seeds[pair], level),
  );
  return {
    lexicon,
    goal: { level, onePerLanguage },
    setOf: lexicon.origins.map((origin) => entries[origin].set),
    seeds,
    described,
  };
}

/** Judges the pairs that the search described, and describes them in their context. */
function putInContext(practice: Practice, alone: Network): Practice {
  const { lexicon, goal } = practice;
  const graph = practice.described.map((pairs) => classify(pairs, alone));
  const context = {
    lexicon,
    goal,
    alone,
    rulings: new Rulings(lexicon, goal.onePerLanguage),
    thirdLanguages: new ThirdLanguages(graph, lexicon.forms.starts),
  };
  const pairs = languagePairs(lexicon.forms.inventories.length);
  return {
    ...practice,
    described: pairs.map((languages, pair) => reconsider(context, languages, practice.seeds[pair], graph[pair])),
  };
}

/** A sample of the described pairs, weighted so that each exercise counts alike and keeps its share of cognates. */
function sampleExamples(practices: Pick<Practice, "described" | "setOf">[], draw: Draw): Examples | null {
  const sampled: { row: Float32Array; label: number; weight: number }[] = [];
  for (const { described, setOf } of practices) {
    const labelled = described.map(({ first, second }) => first.map((a, e) => (setOf[a] === setOf[second[e]] ? 1 : 0)));
    const counts = [0, 0];
    for (const labels of labelled) for (const label of labels) counts[label]++;
    const steps = [Math.ceil(counts[0] / (2 * PAIRS_PER_EXERCISE)), Math.ceil(counts[1] / PAIRS_PER_EXERCISE)];
    described.forEach(({ rows, width }, pair) => {
      labelled[pair].forEach((label, e) => {
        if (draw(steps[label]) === 0)
          sampled.push({
            row: rows.subarray(e * width, (e + 1) * width),
            label,
            weight: steps[label] / (counts[1] + 500),
          });
      });
    });
  }
  if (new Set(sampled.map(({ label }) => label)).size < 2) return null;
  const width = sampled[0].row.length;
  const rows = new Float32Array(sampled.length * width);
  for (const [k, { row }] of sampled.entries()) rows.set(row, k * width);
  return {
    rows,
    width,
    labels: Uint8Array.from(sampled, ({ label }) => label),
    weights: Float32Array.from(sampled, ({ weight }) => weight),
  };
}

export async function startPractices(
  golds: GoldDictionary[],
  level: Level,
  resources: Resources,
  draw: Draw,
): Promise<Practice[]> {
  const practices: Practice[] = [];
  for (const gold of golds)
    for (const exercise of await makeExercises(gold, level, draw))
      practices.push(await startPractice(exercise, level, resources));
  return practices;
}

/** Clusters the words, and describes the pairs of pieces. A piece's gold set is that of a random word of it. */
function describePieces({ lexicon, goal, described, setOf }: Practice, inContext: Network, draw: Draw) {
  const chances = joinEdges(described.map((pairs) => classify(pairs, inContext)));
  const languages = languagesOfWords(lexicon.forms.starts);
  const threshold = DEFAULT_THRESHOLDS[goal.level];
  const sets = averageLinkage(chances, { languages, threshold, onePerLanguage: false });
  const inSets = new Set(sets.flat());
  const pieces = sets.concat([...setOf.keys()].flatMap((word) => (inSets.has(word) ? [] : [[word]])));
  return {
    described: [joinDescriber({ lexicon, pieces: packRows(pieces), chances })([0, pieces.length])],
    setOf: Uint32Array.from(pieces, (words) => setOf[pick(words, draw)]),
  };
}

/** Fits each network to what those before it leave. Features of pairs that are named in `without` get no weight. */
export function fitNetworks(practices: Practice[], draw: Draw, without: string[] = []): Networks {
  const fitTo = (described: Practice[]) => {
    const examples = sampleExamples(described, draw);
    if (!examples)
      throw new InputError("Training needs words of different languages that share a COGID, and some that do not.");
    const { rows, width } = examples;
    for (let feature = 0; feature < width; feature++)
      if (without.includes(CONTEXT_FEATURES[feature]))
        for (let at = feature; at < rows.length; at += width) rows[at] = 0;
    return fitNetwork(examples, draw);
  };
  const alone = fitTo(practices);
  const reconsidered = practices.map((practice) => putInContext(practice, alone));
  const inContext = fitTo(reconsidered);
  const joinable = reconsidered.filter(({ goal }) => !goal.onePerLanguage);
  const joins = sampleExamples(
    joinable.map((practice) => describePieces(practice, inContext, draw)),
    draw,
  );
  return { alone, inContext, joining: joins ? fitNetwork(joins, draw) : undefined };
}

async function trainLevel(
  golds: GoldDictionary[],
  level: Level,
  resources: Resources,
  seed: number,
): Promise<Networks> {
  const draw = seededDraw(seed);
  return fitNetworks(await startPractices(golds, level, resources, draw), draw);
}

/** Fits the default method's networks for both levels, with and without vectors, to gold sets of shared roots. */
export async function trainAuto(golds: GoldDictionary[], resources: Resources, seed: number): Promise<AutoModel> {
  const hasVectors = (await resources.vectors(["water"], "en")) !== null;
  const train = async (level: Level) => ({
    withoutVectors: await trainLevel(golds, level, { ...resources, vectors: async () => null }, seed),
    withVectors: hasVectors ? await trainLevel(golds, level, resources, seed) : null,
  });
  return {
    name: `auto (${golds.map((gold) => gold.name).join(", ")}; seed ${seed})`,
    features: CONTEXT_FEATURES,
    joinFeatures: JOIN_FEATURES,
    levels: { word: await train("word"), root: await train("root") },
  };
}
