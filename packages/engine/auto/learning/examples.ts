import type { Edges } from "../../clustering/average-linkage";
import type { LanguagePair } from "../../correspondences/correspondences";
import type { Decisions } from "../../pipeline/detection";
import { filterEdges } from "../../pipeline/edges";
import type { Seed } from "../anchors";
import { type Network, predict } from "../network";
import type { Described } from "../pair-features";
import type { Rulings } from "../rulings";
import { type Context, reconsider } from "../steps";

/** The decisions that the weights are fitted to. */
export interface Sample {
  sets: number[][];
  alone: number[];
  /** Words that are on a side of some separation. */
  separated: number[];
  /** Those among them that were separated from a single word, and with no other. */
  rejected: number[];
}

/** More judged words than this add time, and little else. */
const MOST_WORDS = 2000;

/** All the decisions, or an even share of each kind. Sets from another level say nothing of this level's standard. */
export function sampleDecisions({ together, joinable, apart, alone = [] }: Decisions): Sample {
  const otherLevel = new Set(joinable);
  const sets = together.filter((words, group) => words.length > 1 && !otherLevel.has(group));
  const separations = apart.map((sides) => sides.flat());
  const share = Math.min(1, MOST_WORDS / (sets.flat().length + separations.flat().length + alone.length));
  const some = <T>(items: T[]) => items.filter((_, k) => Math.floor((k + 1) * share) > Math.floor(k * share));
  const sampled = some(separations);
  const rejected = sampled.filter(({ length }) => length === 2).flat();
  return { sets: some(sets), alone: some(alone), separated: sampled.flat(), rejected };
}

/**
 * "Rejected": separated, as a proposal of two words is by rejecting it. "Passed over": one word was judged, and the other
 * is not in its set. Nobody need have looked at the two together.
 */
export const KIND = { accepted: 0, separated: 1, rejected: 2, passedOver: 3 } as const;

export const isRefusal = (kind: number) => kind === KIND.separated || kind === KIND.rejected;

/** A word with no higher chance with the rest of its set cannot have been proposed for it. */
export const UNPROPOSED = 0.25;

/** Pairs that decisions speak of, described as if there were none. */
export interface Examples extends Described {
  /** A value of KIND. */
  kinds: Uint8Array;
  /** How many pairs each stands for. A pair is sampled through its words, so each sampled word gives it a half. */
  weights: Float32Array;
  /** By the network as it is. */
  odds: Float32Array;
}

/** Of the many pairs that were passed over and have lower log-odds than this, one in so many stands for the rest. */
const HOPELESS = -4;
const THINNING = 4;

/** What decisions say of a pair: its kind, and its weight, which is 0 if it is no example. */
export interface Verdicts {
  kindOf(a: number, b: number): number;
  weightOf(a: number, b: number): number;
}

export function readVerdicts(rulings: Pick<Rulings, "of" | "separate">, sample: Sample, wordCount: number): Verdicts {
  const mark = (words: number[]) => {
    const marks = new Uint8Array(wordCount);
    for (const word of words) marks[word] = 1;
    return marks;
  };
  const settled = mark([...sample.sets.flat(), ...sample.alone]);
  const [separated, rejected] = [sample.separated, sample.rejected].map(mark);
  const kindOf = (a: number, b: number) => {
    if (rulings.of(a, b) === 1) return KIND.accepted;
    if (!rulings.separate(a, b)) return KIND.passedOver;
    return rejected[a] && rejected[b] ? KIND.rejected : KIND.separated;
  };
  const weightOf = (a: number, b: number) => {
    if (!(settled[a] || settled[b] || separated[a] || separated[b])) return 0;
    const sampled = isRefusal(kindOf(a, b)) ? separated : settled;
    return (sampled[a] + sampled[b]) / 2;
  };
  return { kindOf, weightOf };
}

export function pickExamples(described: Described, network: Network, { kindOf, weightOf }: Verdicts): Examples {
  const { first, second, rows, width } = described;
  const odds = predict(network, described);
  let hopeless = 0;
  const weights = odds.map((value, e) => {
    const weight = weightOf(first[e], second[e]);
    if (weight === 0 || value > HOPELESS || kindOf(first[e], second[e]) !== KIND.passedOver) return weight;
    return hopeless++ % THINNING === 0 ? THINNING * weight : 0;
  });
  const kept = [...weights.keys()].filter((e) => weights[e] > 0);
  const keptRows = new Float32Array(kept.length * width);
  for (const [k, e] of kept.entries()) keptRows.set(rows.subarray(e * width, (e + 1) * width), k * width);
  return {
    first: Uint32Array.from(kept, (e) => first[e]),
    second: Uint32Array.from(kept, (e) => second[e]),
    rows: keptRows,
    width,
    kinds: Uint8Array.from(kept, (e) => kindOf(first[e], second[e])),
    weights: Float32Array.from(kept, (e) => weights[e]),
    odds: Float32Array.from(kept, (e) => odds[e]),
  };
}

/**
 * Gives the function that finds a language pair's examples among its chances. Those and the context's third languages
 * must know nothing of the decisions, or a pair's rivals and partners would give its answer away.
 */
export function exampleFinder(context: Context, network: Network, sample: Sample) {
  const { lexicon, rulings, thirdLanguages } = context;
  const verdicts = readVerdicts(rulings, sample, lexicon.origins.length);
  return (languages: LanguagePair, seed: Seed, chances: Edges): Examples => {
    const all = thirdLanguages.extend(languages, chances);
    const wanted = filterEdges(all, (a, b) => verdicts.weightOf(a, b) > 0);
    const near = new Set([...wanted.first, ...wanted.second]);
    const withRivals = filterEdges(all, (a, b) => near.has(a) || near.has(b));
    return pickExamples(reconsider(context, languages, seed, chances, withRivals), network, verdicts);
  };
}
