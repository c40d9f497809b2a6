// Decisions are no random sample: people judge what they are shown. This reads from them how they were made.

import { logistic, sum } from "../../basics/arithmetic";
import { membership } from "../../basics/group-by-key";
import type { Edges } from "../../clustering/average-linkage";
import { Components } from "../../clustering/components";
import type { Level } from "../../pipeline/settings";
import { countCrossPairs } from "../../thesis/word-pairs";
import { DEFAULT_THRESHOLDS } from "../model";
import { type Blindness, readBlindness } from "./blind-answers";
import { type Examples, isRefusal, KIND, type Sample, UNPROPOSED } from "./examples";

export interface Review {
  /** From 0, if people only answered proposals, to 1, if they looked for what was missing. */
  thoroughness: number;
  /** From 0, if only the right proposals were recorded, to 1, if the wrong ones were too. */
  candour: number;
  /** From 0, if only the surest proposals were answered, to 1, if doubtful ones were, or people searched. */
  reach: number;
  /** The log-odds that a pair gains from having a judged word, since words with cognates are judged first. */
  favour: number;
  /** The share of the pairs in an accepted set that the search puts forward at all. */
  coverage: number;
  /** From 0 to 1: how far the decisions suffice to make the chances right for this family. */
  calibration: number;
  blindness: Blindness;
}

/** No set counts for more words than this in the coverage, and so many words that are all covered are added. */
const LARGEST_SET = 20;
const PRIOR_WORDS = 20;
/** Examples whose outcomes' variances add up to this calibrate the chances halfway. */
const PRIOR_DOUBT = 10;
/** The mean variance of the outcomes of pairs that are taken from all over a queue, or from its middle. */
const DOUBTFUL = 1 / 8;
/** A root's set is larger, and more of its pairs are never scored. */
const CALIBRATED_THRESHOLDS: Record<Level, number> = { word: 0.4, root: 0.3 };
/** Below this, any one link would chain sets together. */
const LEAST_THRESHOLD = 0.05;

/** The share of words that have a cognate, by the chances that the search gave. */
export function shareWithCognates(graph: Edges[], wordCount: number): number {
  const best = new Float32Array(wordCount);
  for (const { first, second, score } of graph) {
    for (let e = 0; e < score.length; e++) {
      if (score[e] > best[first[e]]) best[first[e]] = score[e];
      if (score[e] > best[second[e]]) best[second[e]] = score[e];
    }
  }
  return (sum(best) + 1) / (wordCount + 1);
}

/** `languages` has each word's language. */
export function readReview(sample: Sample, examples: Examples[], languages: Uint32Array, withCognates: number): Review {
  const { sets, alone } = sample;
  const setOf = membership(sets, languages.length);
  const proposable = new Components(languages.length);
  const covered = new Float64Array(sets.length);
  let [expectedAdditions, mistakes, expectedMistakes, doubt] = [0, 0, 0, 0];
  let [answers, doubtAnswered] = [Number.MIN_VALUE, 0];
  for (const { first, second, kinds, weights, odds } of examples) {
    kinds.forEach((kind, e) => {
      const [a, b, chance] = [first[e], second[e], logistic(odds[e])];
      doubt += weights[e] * chance * (1 - chance);
      if (kind === KIND.accepted) covered[setOf[a]]++;
      if (isRefusal(kind)) mistakes += weights[e];
      if (kind !== KIND.passedOver) {
        answers += weights[e];
        doubtAnswered += weights[e] * chance * (1 - chance);
        expectedMistakes += weights[e] * (1 - chance);
      }
      if (chance >= UNPROPOSED) {
        if (kind === KIND.accepted) proposable.join(a, b);
        return;
      }
      const ends = [a, b].filter((word) => setOf[word] >= 0);
      for (const word of ends)
        expectedAdditions += ((2 * weights[e]) / ends.length) * (chance / sets[setOf[word]].length);
    });
  }
  const added = sets.map((set) => new Set(set.map((word) => proposable.root(word))).size - 1);
  const additions = sum(added);
  // A few additions come of merging two proposals, which shows no search for missing words.
  const searching = Math.min(1, additions / (expectedAdditions + 3 + 0.15 * sets.length)) ** 2;

  let [words, coveredWords] = [PRIOR_WORDS, PRIOR_WORDS];
  sets.forEach((set, k) => {
    const [pairs, size] = [countCrossPairs(set, languages), Math.min(set.length, LARGEST_SET)];
    if (pairs === 0) return;
    words += size;
    coveredWords += (size * covered[k]) / pairs;
  });
  const thoroughness = Math.min(1, Math.max(searching, (2 * alone.length) / (alone.length + sets.length + 5)));
  const candour = Math.min(1, (3 * mistakes) / (expectedMistakes + 1));
  const asProposed = sets.filter((_, k) => added[k] === 0);
  return {
    thoroughness,
    candour,
    reach: Math.max(thoroughness, Math.min(1, doubtAnswered / answers / DOUBTFUL)),
    favour: (-Math.log(withCognates) * (1 - Math.max(0, candour - thoroughness))) / (1 + alone.length / 5),
    coverage: coveredWords / words,
    calibration: (thoroughness * doubt) / (doubt + PRIOR_DOUBT),
    blindness: readBlindness(examples, asProposed, languages.length, thoroughness),
  };
}

/**
 * The mean chance above which words form a set. With chances that are right, pair F is highest at half its own value
 * (Lipton, Elkan and Naryanaswamy 2014). The pairs that the search misses lower both that value and a true set's mean.
 */
export function chooseThreshold(level: Level, { calibration, coverage }: Review): number {
  const [usual, calibrated] = [DEFAULT_THRESHOLDS[level], CALIBRATED_THRESHOLDS[level]];
  return Math.max(LEAST_THRESHOLD, (usual + calibration * (calibrated - usual)) * coverage ** 2);
}
