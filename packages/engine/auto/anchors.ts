import { logistic, sum } from "../basics/arithmetic";
import { roughOdds, shortlist } from "../candidates/shortlist";
import type { Edges } from "../clustering/average-linkage";
import { SOUND, SoundComparer } from "../correspondences/compare-sounds";
import { Correspondences, type LanguagePair } from "../correspondences/correspondences";
import { EdgeList } from "../pipeline/edges";
import { type Lexicon, LOAN, sizeOf } from "./lexicon";
import type { Rulings } from "./rulings";

/** The confident pairs of two languages, from which everything about the two is learnt. Scores are weights. */
export interface Anchors {
  pairs: Edges;
  /** The estimated number of cognate pairs, of which `pairs` may be a sample. */
  total: number;
}

const LEAST_WEIGHT = 0.1;
const MOST_ANCHORS = 4000;
export const SEED_WORDS = 3000;
const SEED_PASSES = 3;

/** Each pair's chance, lessened by as much as its words have other matches. Loans follow no sound law, and get 0. */
function weigh({ loans, forms }: Lexicon, languages: LanguagePair, { first, second, score }: Edges): Float32Array {
  const [startA, startB] = languages.map((language) => forms.starts[language]);
  const [sumsA, sumsB] = languages.map(
    (language) => new Float32Array(forms.starts[language + 1] - forms.starts[language]),
  );
  score.forEach((chance, e) => {
    sumsA[first[e] - startA] += chance;
    sumsB[second[e] - startB] += chance;
  });
  return score.map((chance, e) => {
    if (loans[first[e]] !== LOAN.none || loans[second[e]] !== LOAN.none) return 0;
    const weight = chance ** 2 / Math.max(sumsA[first[e] - startA], sumsB[second[e] - startB]);
    return weight >= LEAST_WEIGHT ? weight : 0;
  });
}

function collect({ first, second }: Edges, weights: Float32Array): Edges {
  const chosen = [...weights.keys()].filter((e) => weights[e] > 0);
  const step = Math.ceil(chosen.length / MOST_ANCHORS);
  const pairs = new EdgeList();
  for (let k = 0; k < chosen.length; k += step) pairs.add(first[chosen[k]], second[chosen[k]], weights[chosen[k]]);
  return pairs.pack();
}

/** The anchors among a language pair's chances. */
export const chooseAnchors = (lexicon: Lexicon, languages: LanguagePair, chances: Edges): Edges =>
  collect(chances, weigh(lexicon, languages, chances));

/** The `total` of those anchors. */
export const countCognates = (lexicon: Lexicon, languages: LanguagePair, chances: Edges) =>
  sum(weigh(lexicon, languages, chances));

/** The first anchors, and the log-odds that two words of one meaning are cognate in these languages. */
export interface Seed extends Anchors {
  synonymOdds: number;
}

const SYNONYMS = 0.75;
const PRIOR_SYNONYMS = 1;

/** The log-odds of the share of cognates that best explains these log-likelihood ratios, by expectation maximisation. */
function oddsOfMixture(evidence: Float32Array): number {
  let odds = 0;
  for (let step = 0; step < 12; step++) {
    const cognates = evidence.reduce((total, ratio) => total + logistic(odds + ratio), 0);
    odds = Math.log((cognates + PRIOR_SYNONYMS) / (evidence.length - cognates + PRIOR_SYNONYMS));
  }
  return odds;
}

/** Takes look-alikes of like meaning among a sample of words, and rescores them with what they teach. */
export function seedAnchors(lexicon: Lexicon, languages: LanguagePair, rulings: Rulings): Seed {
  const { forms, meanings, declared } = lexicon;
  const size = sizeOf(lexicon, languages[0]);
  const count = Math.min(size, SEED_WORDS);
  const sample = Array.from({ length: count }, (_, k) => forms.starts[languages[0]] + Math.floor((k * size) / count));
  const correspondences = new Correspondences(forms, languages, declared);
  const pairs = shortlist(correspondences, meanings, sample, { aligned: 16, kept: 2, mode: "global" });
  const { first, second, score: likeness } = pairs;
  const prior = -1.5 - Math.log(Math.max(100, sizeOf(lexicon, languages[1])));

  let weights: Float32Array = new Float32Array(likeness.length);
  let chances = pairs;
  let synonymOdds = 0;
  for (let pass = 0; pass < SEED_PASSES; pass++) {
    if (pass > 0) correspondences.learn(collect(pairs, weights));
    const sounds = new SoundComparer(correspondences);
    const evidence = new Float32Array(likeness.length);
    const odds = likeness.map((alike, e) => {
      sounds.compare(first[e], second[e], weights[e]);
      evidence[e] = sounds.values[SOUND.evidence];
      return prior + roughOdds(sounds.values[SOUND.odds], sounds.values[SOUND.meanOdds], alike);
    });
    synonymOdds = oddsOfMixture(evidence.filter((_, e) => likeness[e] > SYNONYMS));
    // No pair is likelier than synonyms that sound as alike, or unrelated words would come to vouch for each other.
    const score = odds.map(
      (rough, e) => rulings.of(first[e], second[e]) ?? logistic(Math.min(rough, synonymOdds + evidence[e])),
    );
    chances = { first, second, score };
    weights = weigh(lexicon, languages, chances);
  }
  const total = (sum(weights) * size) / count;
  // Accepted pairs teach even if the sample or the search missed them.
  return { pairs: chooseAnchors(lexicon, languages, rulings.impose(languages, chances)), total, synonymOdds };
}
