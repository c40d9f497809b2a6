import type { Judgments } from "@etymon/judgments/judgments";
import { useJudgments } from "../layer/use-layer";
import { useLevel } from "../projects/use-project";
import { useProposals } from "../runs/use-proposals";
import { GroupIndex } from "./group-index";
import type { Groups } from "./groups";

/** All components share one index of a layer. */
const indexes = new WeakMap<Judgments, GroupIndex>();

/** Undefined while the proposals load. The component renders again after each edit. */
export function useGroupIndex(): GroupIndex | undefined {
  const { judgments } = useJudgments();
  const level = useLevel();
  const proposals = useProposals();
  if (!proposals) return undefined;
  const known = indexes.get(judgments);
  if (known?.proposals === proposals && known.level === level) return known;
  known?.close();
  const index = new GroupIndex(judgments, level, proposals);
  indexes.set(judgments, index);
  return index;
}

/** Whether any set is accepted at the level in view, which is known without the proposals or the groups. */
export function useHasSets(): boolean {
  const { judgments } = useJudgments();
  const level = useLevel();
  for (const set of judgments.rows.sets.values()) {
    if (set.level === level && judgments.membersOf(set.id).length) return true;
  }
  return false;
}

/** The project's groups by status; undefined while the proposals load. */
export const useGroups = (): Groups | undefined => useGroupIndex()?.groups();
