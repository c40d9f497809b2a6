import { sumBy } from "@etymon/engine/basics/arithmetic";
import { increase } from "@etymon/engine/basics/maps";
import type { Extra } from "@etymon/formats/write-options";
import { entryOf } from "@etymon/judgments/member";
import { useMemo } from "react";
import { useJudgments } from "../layer/use-layer";
import { entryCount, useLevel, useProject } from "../projects/use-project";
import { useGroups } from "../review/use-groups";

/** Of words, but for the two that count sets. */
export type Counts = Record<Extra | "certain" | "accepted", number>;

/** How much there is of each thing that can be exported; undefined while the proposals load. */
export function useCounts(): Counts | undefined {
  const { languages } = useProject();
  const level = useLevel();
  const { judgments } = useJudgments();
  // The groups are new after each edit, while the judgments change in place.
  const groups = useGroups();
  return useMemo(() => {
    if (!groups) return undefined;
    const words = { certain: 0, doubtful: 0, loan: 0, compare: 0, alone: 0 };
    const judged = new Set<number>();
    const certainIn = new Map<string, number>();
    for (const { setId, member, status } of judgments.rows.memberships.values()) {
      if (judgments.rows.sets.get(setId)?.level !== level) continue;
      words[status]++;
      if (status === "certain") increase(certainIn, setId);
      if (status !== "compare") judged.add(entryOf(member));
    }
    words.alone = judgments.loneMembers(level).filter((member) => !judged.has(entryOf(member))).length;
    const all = sumBy(languages, entryCount);
    return {
      ...words,
      // A set with one certain member is written only with its doubtful members or loans.
      accepted: [...certainIn.values()].filter((size) => size > 1).length,
      proposed: groups.open.length + groups.unsure.length,
      unassigned: Math.max(0, all - judged.size - words.alone),
    };
  }, [groups, judgments, level, languages]);
}
