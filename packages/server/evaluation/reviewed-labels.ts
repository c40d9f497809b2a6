import type { Judgments } from "@etymon/judgments/judgments";
import type { Member } from "@etymon/judgments/member";
import type { JudgmentLevel } from "@etymon/judgments/rows";
import { withTheirSets } from "@etymon/judgments/standing";
import type { Gold, Labels } from "./report";

/**
 * People's decisions as a reference. Certain members have their set's label, and a word confirmed alone has its own.
 * So has a word that was only dropped, or a run's mistakes would go uncounted; but it is judged only against the words
 * from which it was separated. Doubtful members and loans are not scored, nor are the words of a larger group that
 * was only rejected as a whole.
 */
export function reviewedLabels(judgments: Judgments, level: JudgmentLevel): Gold {
  const { memberships, sets } = judgments.rows;
  const labels: Labels = new Map();
  for (const { member, setId, status } of memberships.values()) {
    if (status === "certain" && sets.get(setId)?.level === level) {
      labels.set(member, setId);
    }
  }
  const separated = judgments.rowsAt("separations", level).flatMap((row) => row.sides.flat());
  for (const member of [...judgments.loneMembers(level), ...separated]) {
    if (!judgments.setOf(level, member)) labels.set(member, `alone ${member}`);
  }
  const isJudged = (...pair: Member[]) =>
    pair.every((word) => judgments.setOf(level, word)) ||
    pair.some((word) => judgments.isAlone(level, word)) ||
    judgments.separationsWithin(level, withTheirSets(judgments, level, pair)).length > 0;
  return { labels, isJudged };
}
