import { logistic } from "../../basics/arithmetic";
import { increase } from "../../basics/maps";
import { oddsOfBlindness } from "./blind-answers";
import { type Examples, KIND, UNPROPOSED } from "./examples";
import type { Review } from "./review";

/** An example, as far as it is to be believed. */
export interface Answer {
  row: Float32Array;
  /** By the network as it is. */
  odds: number;
  accepted: boolean;
  weight: number;
  /** The odds that it was given without a look. */
  blind: number;
}

/** One look settles all of a word's pairs in a proposal, so together they count as this many at most. */
const PAIRS_PER_WORD = 3;
const SOME_SEARCH = 1 / 3;

/** To pass a word over says little of someone who did not look, and so does a yes of someone who never says no. */
function trustIn({ thoroughness, candour, blindness }: Review, kind: number): number {
  if (kind === KIND.passedOver) return thoroughness * (1 - blindness.accepted);
  return kind === KIND.accepted ? Math.max(thoroughness, candour) : 1;
}

export function weighAnswers(examples: Examples[], review: Review): Answer[] {
  const { thoroughness, blindness } = review;
  const answered = new Map<number, number>();
  for (const { first, second, kinds } of examples)
    kinds.forEach((kind, e) => {
      if (kind !== KIND.passedOver) for (const word of [first[e], second[e]]) increase(answered, word, 1);
    });
  const shareOf = (word: number) => Math.min(1, PAIRS_PER_WORD / (answered.get(word) ?? 1));

  return examples.flatMap(({ first, second, rows, width, kinds, weights, odds }) =>
    Array.from(kinds, (kind, e): Answer => {
      const chance = logistic(odds[e]);
      // The top of a queue must not decide what happens at its bottom. An unlikely pair is in a proposal because the
      // others vouch for it, as for no pair outside, so it teaches only if people searched at least a little.
      const doubt = chance < UNPROPOSED ? Math.min(1, thoroughness / SOME_SEARCH) : 4 * chance * (1 - chance);
      const inQueue = doubt * (kind === KIND.passedOver ? 1 : Math.min(shareOf(first[e]), shareOf(second[e])));
      return {
        row: rows.subarray(e * width, (e + 1) * width),
        odds: odds[e],
        accepted: kind === KIND.accepted,
        weight: weights[e] * trustIn(review, kind) * (thoroughness + (1 - thoroughness) * inQueue),
        blind: oddsOfBlindness(blindness, kind, chance),
      };
    }),
  );
}
