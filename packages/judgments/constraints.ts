import type { Judgments } from "./judgments";
import { canonical, type Member } from "./member";
import type { JudgmentLevel } from "./rows";
import { byId } from "./rows";

/** What a run must respect, over entry IDs. */
export interface Constraints {
  together: number[][];
  /** Indexes of the groups in `together` that hold no set of the run's own level, and so may join others. */
  joinable: number[];
  apart: number[][][];
  /** Confirmed to have no cognates. */
  alone: number[];
}

const wholeWords = (members: Member[]) => members.filter((member) => typeof member === "number");

/**
 * The judgments that bind a run at a level. Words that descend from one word also share a root, so word-level sets
 * hold in a root-level run, and root-level separations and lone words hold in a word-level one.
 */
export function constraintsAt(judgments: Judgments, level: JudgmentLevel): Constraints {
  const setsAt = (wanted: JudgmentLevel) =>
    judgments
      .rowsAt("sets", wanted)
      .map((set) => wholeWords(judgments.membersOf(set.id)))
      .filter((members) => members.length > 1);

  const groupOf = new Map<number, number[]>();
  for (const members of [...setsAt(level), ...(level === "root" ? setsAt("word") : [])]) {
    const group = [...new Set(members.flatMap((entry) => groupOf.get(entry) ?? [entry]))].sort((a, b) => a - b);
    for (const entry of group) groupOf.set(entry, group);
  }

  const apart = [...judgments.rows.separations.values()]
    .filter((separation) => separation.level === level || (level === "word" && separation.level === "root"))
    .sort(byId)
    .map((separation) => separation.sides.map(wholeWords));
  const together = [...new Set(groupOf.values())].sort((a, b) => a[0] - b[0]);
  const joinable = together.flatMap((group, i) => (group.some((entry) => judgments.setOf(level, entry)) ? [] : i));
  const lone = new Set([...judgments.loneMembers(level), ...judgments.loneMembers("root")]);
  return { together, joinable, apart, alone: wholeWords([...lone]).filter((entry) => !groupOf.has(entry)) };
}

/** The judgments that bind a run at morpheme level. Each of `parts` is to stay one morpheme, unless an earlier overlaps it. */
export function partConstraints(judgments: Judgments) {
  const together = judgments
    .rowsAt("sets", "morpheme")
    .map(({ id }) => judgments.membersOf(id))
    .filter((members) => members.length > 1);
  const apart = judgments.rowsAt("separations", "morpheme").map(({ sides }): Member[][] => sides);
  const alone = canonical(judgments.loneMembers("morpheme"));
  const cut = canonical([...judgments.rows.cuts.values()].flatMap(({ parts }) => parts));
  return { parts: [...new Set([...together.flat(), ...alone, ...cut, ...apart.flat(2)])], together, apart, alone };
}
