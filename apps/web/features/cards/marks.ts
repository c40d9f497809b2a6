import type { Member } from "@etymon/judgments/member";
import type { MembershipStatus } from "@etymon/judgments/rows";

export type Mark = MembershipStatus | "dropped";

/** What the draft of any card holds. */
export interface Marking<Given extends Mark = Mark> {
  picked: Member[];
  marks: ReadonlyMap<Member, Given>;
}

export function marked<Draft extends Marking>(draft: Draft, members: Member[], mark: Mark): Draft {
  return { ...draft, picked: [], marks: new Map([...draft.marks, ...members.map((m) => [m, mark] as const)]) };
}
