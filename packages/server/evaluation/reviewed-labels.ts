import type { Judgments } from "@etymon/judgments/judgments";
import type { JudgmentLevel } from "@etymon/judgments/rows";
import type { Labels } from "./report";

/**
 * People's decisions as a reference. Certain members have their set's label. A word in no set is alone if it was
 * confirmed so, or separated from others; without these a run's mistakes would go uncounted. Doubtful members and
 * loans are not scored, nor are the words of a larger group that was only rejected as a whole.
 */
export function reviewedLabels(judgments: Judgments, level: JudgmentLevel): Labels {
  const { memberships, sets, verdicts, separations } = judgments.rows;
  const labels: Labels = new Map();
  for (const { member, setId, status } of memberships.values()) {
    if (typeof member === "number" && status === "certain" && sets.get(setId)?.level === level) {
      labels.set(member, setId);
    }
  }
  const confirmed = [...verdicts.values()]
    .filter((row) => row.level === level && row.outcome === "accepted" && row.members.length === 1)
    .flatMap((row) => row.members);
  const separated = [...separations.values()].filter((row) => row.level === level).flatMap((row) => row.sides.flat());
  for (const member of [...confirmed, ...separated]) {
    if (typeof member === "number" && !judgments.setOf(level, member)) labels.set(member, `alone ${member}`);
  }
  return labels;
}
