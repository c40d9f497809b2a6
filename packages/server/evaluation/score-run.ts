import { groupBy } from "@etymon/engine/basics/maps";
import { harmonic, scoreClustering } from "@etymon/engine/metrics/clustering";
import type { Member } from "@etymon/judgments/member";
import type { Proposal } from "../runs/list-proposals";
import type { CurvePoint, Gold, Labels, Mistake, Mistakes, RunScore } from "./report";

const MAX_LISTED = 2000;
const CURVE_POINTS = 40;

type Proposed = Pick<Proposal, "number" | "members" | "confidence">;

const cutBy = (entries: Member[], labelOf: (entry: Member) => unknown) =>
  [...groupBy(entries, labelOf).values()].sort((a, b) => b.length - a.length);

/** The sets of two or more words. */
export const setsOf = (labels: Labels) =>
  cutBy([...labels.keys()], (entry) => labels.get(entry)).filter((set) => set.length > 1);

/** Adds the proposals one by one, so the whole curve costs less than one call of `scoreClustering`. */
function traceCurve(labels: Labels, setCount: number, proposals: Required<Mistake>[]): CurvePoint[] {
  const curve: CurvePoint[] = [];
  const found = new Set<unknown>();
  let strays = 0;
  proposals.forEach(({ pieces, proposal: { confidence } }, i) => {
    for (const piece of pieces) if (piece.length > 1) found.add(labels.get(piece[0]));
    strays += pieces.flat().length - pieces[0].length;
    const next = proposals[i + 1]?.proposal;
    const isDue = i + 1 - (curve.at(-1)?.proposals ?? 0) >= proposals.length / CURVE_POINTS;
    // No cut-off falls between two proposals of the same confidence.
    if (next && !(isDue && next.confidence < confidence)) return;
    curve.push({ confidence, proposals: i + 1, found: found.size / setCount, purity: 1 - strays / labels.size });
  });
  return curve;
}

function mistakesAmong(groups: Mistake[]): Mistakes {
  const cut = groups.filter(({ pieces }) => pieces.length > 1);
  return { count: cut.length, listed: cut.slice(0, MAX_LISTED) };
}

/**
 * Scores proposals, most confident first, on the labelled words. All other words are as if they did not exist. A
 * wordlist says nothing across its concepts, so there a proposal is scored within each, as `etymon evaluate` does.
 * A word that nobody judged against any other of its proposal counts as left alone, and no unjudged pair counts as wrong.
 */
export function scoreRun(
  labels: Labels,
  proposals: Proposed[],
  { scopes, isJudged }: Pick<Gold, "scopes" | "isJudged"> = {},
): Omit<RunScore, "runId"> {
  const clusterOf = new Map<Member, Member>();
  const pairs = { right: 0, wrong: 0 };
  function judgedAmong(words: Member[]): Member[] {
    if (!isJudged) return words;
    const judged = new Set<Member>();
    for (const [i, a] of words.entries()) {
      for (const b of words.slice(0, i)) {
        const isRight = labels.get(a) === labels.get(b);
        if (!isRight && !isJudged(a, b)) continue;
        pairs[isRight ? "right" : "wrong"]++;
        judged.add(a).add(b);
      }
    }
    return words.filter((word) => judged.has(word));
  }
  const scored = proposals.flatMap(({ number, members, confidence }) => {
    const labelled = members.filter((entry) => labels.has(entry));
    const clusters = cutBy(labelled, (entry) => scopes?.get(entry) ?? "")
      .map(judgedAmong)
      .filter((words) => words.length > 1);
    for (const words of clusters) for (const entry of words) clusterOf.set(entry, words[0]);
    return clusters.map((words) => ({
      proposal: { number, confidence },
      pieces: cutBy(words, (entry) => labels.get(entry)),
    }));
  });
  const proposedLabel = (entry: Member) => clusterOf.get(entry) ?? entry;
  const sets = setsOf(labels).map((set) => ({ pieces: cutBy(set, proposedLabel) }));
  const shareFound = ({ pieces }: Mistake) => (pieces[0].length - 1) / (pieces.flat().length - 1);
  const scores = scoreClustering<string | number>([...labels.values()], [...labels.keys()].map(proposedLabel));
  if (isJudged) {
    scores.pairPrecision = pairs.right / (pairs.right + pairs.wrong || 1);
    scores.pairF = harmonic(scores.pairPrecision, scores.pairRecall);
  }
  return {
    scores,
    curve: traceCurve(labels, sets.length, scored),
    joined: mistakesAmong(scored),
    missed: mistakesAmong(sets.sort((a, b) => shareFound(a) - shareFound(b))),
  };
}
