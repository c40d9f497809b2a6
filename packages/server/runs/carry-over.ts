import type { ProposedSet } from "@etymon/engine/pipeline/detection";
import type { Member } from "@etymon/judgments/member";
import type { JudgmentLevel } from "@etymon/judgments/rows";
import { isWaiting, standingOf } from "@etymon/judgments/standing";
import { db } from "../database/client";
import { fromJson } from "../database/json";
import { currentSharedLayer } from "../layers/layer-cache";

type NamedSet = Omit<ProposedSet, "members"> & { members: Member[] };

function without(words: Set<Member>, { members, confidence, evidence: { support, loans } }: NamedSet): NamedSet {
  const left = <Value>(values: Value[]) => values.filter((_, i) => !words.has(members[i]));
  return { members: left(members), confidence, evidence: { support: left(support), loans: loans && left(loans) } };
}

/**
 * A run that only grows accepted sets would empty the rest of the queue, so the previous run's proposals stay with the
 * sets that gained words, and give those words up. Most confident first.
 */
export async function carryOver(
  { projectId, level, previousId }: { projectId: string; level: JudgmentLevel; previousId: string },
  sets: NamedSet[],
): Promise<NamedSet[]> {
  const rows = await db().proposal.findMany({ where: { runId: previousId }, orderBy: { number: "asc" } });
  const earlier = rows.map(({ members, confidence, evidence }) => ({
    members: fromJson<Member[]>(members),
    confidence,
    evidence: fromJson<NamedSet["evidence"]>(evidence),
  }));
  const { judgments } = await currentSharedLayer(projectId);
  const grown = sets.filter(({ members }) => isWaiting(standingOf(judgments, level, members)));
  const taken = new Set(grown.flatMap(({ members }) => members));
  const carried = earlier.map((set) => without(taken, set)).filter(({ members }) => members.length > 1);
  return [...grown, ...carried].sort((a, b) => b.confidence - a.confidence);
}
