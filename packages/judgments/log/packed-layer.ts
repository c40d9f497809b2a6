// A layer as a browser loads it. As rows it would be four times as long, mostly with field names and repeated IDs.
import { Judgments } from "../judgments";
import type { Member } from "../member";
import { BLANK_SET, type JudgmentLevel, membershipId, type SetDescription, type Snapshot, type Verdict } from "../rows";

/** Its `memberships` are only those that are not certain. */
export interface PackedLayer extends Omit<Snapshot, "sets" | "verdicts"> {
  sets: [id: string, level: JudgmentLevel, certain: Member[], description?: SetDescription][];
  verdicts: [id: string, level: JudgmentLevel, members: Member[], outcome: Verdict["outcome"]][];
}

const DESCRIBING = Object.keys(BLANK_SET) as (keyof SetDescription)[];

export function packLayer(judgments: Judgments): PackedLayer {
  const { sets, memberships, verdicts, ...rest } = judgments.snapshot();
  return {
    ...rest,
    sets: sets.map((set) => {
      const certain = judgments.membershipsOfSet(set.id).filter(({ status }) => status === "certain");
      const members = certain.map(({ member }) => member);
      if (DESCRIBING.every((key) => set[key] === BLANK_SET[key])) return [set.id, set.level, members];
      const { id, level, ...description } = set;
      return [id, level, members, description];
    }),
    memberships: memberships.filter(({ status }) => status !== "certain"),
    verdicts: verdicts.map(({ id, level, members, outcome }) => [id, level, members, outcome]),
  };
}

export function unpackLayer({ sets, verdicts, ...rest }: PackedLayer): Judgments {
  const memberships = [...rest.memberships];
  for (const [setId, , certain] of sets) {
    for (const member of certain)
      memberships.push({ id: membershipId(setId, member), setId, member, status: "certain" });
  }
  return new Judgments({
    ...rest,
    sets: sets.map(([id, level, , description = BLANK_SET]) => ({ id, level, ...description })),
    memberships,
    verdicts: verdicts.map(([id, level, members, outcome]) => ({ id, level, members, outcome })),
  });
}
