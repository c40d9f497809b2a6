import { LOAN } from "../auto/lexicon";
import { propose } from "../auto/propose";
import type { Edges } from "../clustering/average-linkage";
import { membership } from "../group-by-key";
import type { Detection, DetectionRequest, ProposedSet } from "../pipeline/detection";
import { strictSets } from "./morphemes";
import type { Wordlist } from "./wordlist";

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

/** Turns sets of pieces into sets of words, with the mean score of their edges, from 0 to 1, as evidence. */
export function proposePieces(
  { words, settings, decisions }: DetectionRequest,
  { wordlist: { wordOf }, edges }: { wordlist: Wordlist; edges: Edges },
  pieceSets: number[][],
): Omit<Detection, "record"> {
  const decided = membership(decisions?.together ?? [], words.length);
  const proposals = propose(
    pieceSets,
    { ...edges, score: edges.score.map((score) => Math.max(0, Math.min(1, score))) },
    {
      // Synonyms are scored like any other pair.
      languages: wordOf.map((_, piece) => piece),
      decided: Int32Array.from(wordOf, (word) => decided[word]),
      loans: Uint8Array.from(wordOf, (word) => (words[word].loan ? LOAN.marked : LOAN.none)),
    },
  );
  if (!settings.byMorpheme)
    return { sets: proposals.map((set) => ({ ...set, members: set.members.map((piece) => wordOf[piece]) })) };

  const setOf = new Int32Array(wordOf.length).fill(-1);
  const supports = words.map((): number[] => []);
  for (const [set, { members, evidence }] of proposals.entries())
    for (const [k, piece] of members.entries()) {
      setOf[piece] = set;
      supports[wordOf[piece]].push(evidence.support[k]);
    }
  const morphemeSets = words.map((): number[] => []);
  let nextSet = proposals.length;
  for (const [piece, word] of wordOf.entries()) morphemeSets[word].push(setOf[piece] < 0 ? nextSet++ : setOf[piece]);
  const sets = strictSets(morphemeSets).map((members): ProposedSet => {
    const support = members.map((word) => mean(supports[word]));
    return { members, confidence: mean(support), evidence: { support } };
  });
  return { sets: sets.sort((x, y) => y.confidence - x.confidence || x.members[0] - y.members[0]), morphemeSets };
}
