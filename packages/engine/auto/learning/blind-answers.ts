// One key accepts or rejects a proposal, and people press it without looking. Such an answer is the same whatever the truth.

import { logistic } from "../../basics/arithmetic";
import { membership } from "../../basics/group-by-key";
import { type Examples, KIND, UNPROPOSED } from "./examples";

/** The shares of the proposed pairs that seem to have been accepted, and rejected, without a look. */
export interface Blindness {
  accepted: number;
  rejected: number;
}

/** A pair that could have got some answer. */
export interface Question {
  /** The chance, by the network, that this answer is right. */
  chance: number;
  given: boolean;
  weight: number;
}

/** So many questions are added that were answered with care. */
const PRIOR_QUESTIONS = 10;
const HALVINGS = 12;

/**
 * The likeliest share of questions that got the answer blindly, if the others were answered rightly. It shows as the
 * answer being given more often than the chances allow, and most where they are against it.
 */
export function shareAnsweredBlindly(questions: Question[]): number {
  let [low, high] = [0, 1];
  // The log-likelihood is concave, so its slope tells on which side the best share lies.
  for (let step = 0; step < HALVINGS; step++) {
    const share = (low + high) / 2;
    let slope = -PRIOR_QUESTIONS / (1 - share);
    for (const { chance, given, weight } of questions)
      slope += given ? (weight * (1 - chance)) / (share + (1 - share) * chance) : -weight / (1 - share);
    if (slope > 0) low = share;
    else high = share;
  }
  return low;
}

/**
 * `asProposed` has the accepted sets that one key could have made: to add a word takes a look. It goes by the network as
 * it was, since one that is fitted to the answers would have learnt to agree with them.
 */
export function readBlindness(examples: Examples[], asProposed: number[][], wordCount: number, thoroughness: number) {
  const setOf = membership(asProposed, wordCount);
  const [yes, no]: Question[][] = [[], []];
  for (const { first, kinds, weights, odds } of examples) {
    kinds.forEach((kind, e) => {
      const chance = logistic(odds[e]);
      // People who search pass a likely pair over on purpose, and find an unlikely one on purpose.
      const [ifLikely, ifUnlikely] = kind === KIND.passedOver ? [thoroughness, 0] : [1, 1 - thoroughness];
      const weight = weights[e] * (chance >= UNPROPOSED ? ifLikely : ifUnlikely);
      if (weight === 0) return;
      const set = kind === KIND.accepted ? asProposed[setOf[first[e]]] : undefined;
      yes.push({ chance, given: set !== undefined, weight });
      if (kind === KIND.rejected || set?.length === 2)
        no.push({ chance: 1 - chance, given: kind === KIND.rejected, weight });
    });
  }
  return { accepted: shareAnsweredBlindly(yes), rejected: shareAnsweredBlindly(no) } satisfies Blindness;
}

/** The odds that a pair with this chance got its answer blindly. To drop a word or to split takes a look. */
export function oddsOfBlindness({ accepted, rejected }: Blindness, kind: number, chance: number): number {
  const share = kind === KIND.accepted ? accepted : kind === KIND.rejected ? rejected : 0;
  // An unlikely pair is seldom in a proposal.
  return (share / (1 - share)) * Math.min(1, chance / UNPROPOSED);
}
