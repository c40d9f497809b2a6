import type { Proposal } from "@etymon/server/runs/list-proposals";
import { useLevel } from "../projects/use-project";
import { useProposals } from "../runs/use-proposals";
import { useJudgments } from "../workspace/use-layer";
import { listGroups } from "./groups";

type Groups = ReturnType<typeof listGroups>;

/** All components that ask after one edit share one listing. */
const listings = new WeakMap<object, { proposals: Proposal[]; level: string; groups: Groups }>();

/** The project's groups by status; undefined while the proposals load. */
export function useGroups(): Groups | undefined {
  const current = useJudgments();
  const level = useLevel();
  const proposals = useProposals();
  if (!proposals) return undefined;
  const known = listings.get(current);
  if (known?.proposals === proposals && known.level === level) return known.groups;
  const groups = listGroups(current.judgments, level, proposals);
  listings.set(current, { proposals, level, groups });
  return groups;
}
