// The networks that give chances move toward people's decisions, as the dictionary method's does. See docs/learning.md.

import { adaptNetwork } from "../../auto/learning/adapt-network";
import {
  type Examples,
  pickExamples,
  readVerdicts,
  sampleDecisions,
  type Verdicts,
} from "../../auto/learning/examples";
import { readReview } from "../../auto/learning/review";
import type { Network as Classifier } from "../../auto/network";
import type { Decisions } from "../../pipeline/detection";
import type { Range } from "../../pipeline/ranges";
import type { Execute, Task } from "../../pipeline/task";
import { languagePairUnits } from "../distances";
import { type Network, networkUnits } from "../networks";
import { pairLanguages, piecesByGroup, type Wordlist } from "../wordlist";
import { describeInContext } from "./context-features";
import { openDescriber, rulingsOn } from "./pair-features";

/** A concept's pairs say much the same, so all those of one piece count as this many at most. */
const PAIRS_PER_PIECE = 4;
/** A few concepts may be odd ones. Decisions on this many count half. */
const FEW_CONCEPTS = 15;
/** The share of pieces that are taken to have a cognate. */
const WITH_COGNATES = 0.6;

type Teaching = { wordlist: Wordlist; decisions: Decisions; classifier: Classifier };

function verdictsOn({ wordlist, decisions }: Teaching): Verdicts {
  const { wordOf, concepts } = wordlist;
  const sample = sampleDecisions(decisions);
  const { kindOf, weightOf } = readVerdicts(rulingsOn(wordlist), sample, wordOf.length);
  const judged = [...sample.sets.flat(), ...sample.alone, ...sample.separated];
  const breadth = new Set(judged.map((piece) => concepts[wordOf[piece]])).size;
  const pairs = (PAIRS_PER_PIECE * breadth) / (breadth + FEW_CONCEPTS);
  const shares = new Float32Array(wordOf.length);
  for (const pieces of piecesByGroup(wordlist))
    for (const piece of pieces) shares[piece] = Math.min(1, pairs / Math.max(1, pieces.length - 1));
  return { kindOf, weightOf: (a, b) => shares[a] * weightOf(a, b) };
}

export const pairExamplesTask: Task<Teaching & { rough: Classifier }, Range, Examples[]> = {
  name: "wordlist-pair-examples",
  stage: "featurize",
  open(teaching) {
    const { wordlist, rough, classifier } = teaching;
    const [languagePairs, describe, verdicts] = [
      pairLanguages(wordlist),
      openDescriber(wordlist, rough),
      verdictsOn(teaching),
    ];
    return (range) => languagePairs.slice(...range).map((pair) => pickExamples(describe(pair), classifier, verdicts));
  },
};

export const contextExamplesTask: Task<Teaching & { networks: Network[] }, Range, Examples[]> = {
  name: "wordlist-context-examples",
  stage: "classify",
  open(teaching) {
    const verdicts = verdictsOn(teaching);
    const isJudged = ({ pieces, edges: { first, second } }: Network) =>
      first.some((a, e) => verdicts.weightOf(pieces[a], pieces[second[e]]) > 0);
    return (range) =>
      teaching.networks
        .slice(...range)
        .filter(isJudged)
        .map((network) => pickExamples(describeInContext(teaching.wordlist, network), teaching.classifier, verdicts));
  },
};

function adapt({ wordlist, decisions, classifier }: Teaching, examples: Examples[]): Classifier {
  // Synonyms count, so each piece passes for a language.
  const languages = Uint32Array.from(wordlist.wordOf.keys());
  return adaptNetwork(classifier, examples, readReview(sampleDecisions(decisions), examples, languages, WITH_COGNATES));
}

export async function adaptAlone(
  wordlist: Wordlist,
  { rough, alone }: Record<"rough" | "alone", Classifier>,
  execute: Execute,
) {
  if (!wordlist.decisions) return alone;
  const teaching = { wordlist, decisions: wordlist.decisions, classifier: alone, rough };
  return adapt(teaching, (await execute(pairExamplesTask, teaching, languagePairUnits(wordlist, 20, 100))).flat());
}

export async function adaptInContext(
  wordlist: Wordlist,
  networks: Network[],
  classifier: Classifier,
  execute: Execute,
) {
  if (!wordlist.decisions) return classifier;
  const teaching = { wordlist, decisions: wordlist.decisions, classifier, networks };
  return adapt(teaching, (await execute(contextExamplesTask, teaching, networkUnits(networks))).flat());
}
