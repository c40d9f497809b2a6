import { canonical, type Member } from "@etymon/judgments/member";
import type { CognateSet, MembershipStatus } from "@etymon/judgments/rows";
import { useJudgments } from "../layer/use-layer";
import { type AlignedWord, useAlignedWords } from "../review/use-aligned-words";

/** A set as its page shows it. */
export interface OpenSet extends CognateSet {
  /** The ID by which it was asked for, which may be that of a set merged into it. */
  address: string;
  /** The words that it claims. */
  members: Member[];
  /** Those, and the ones listed only for comparison. */
  listed: Member[];
  /** Of all that are listed; undefined while they load. */
  words: AlignedWord[] | undefined;
  statusOf(member: Member): MembershipStatus | undefined;
}

/** The set to which an address leads, if any. */
export function useOpenSet(address: string | null): OpenSet | undefined {
  const { judgments } = useJudgments();
  const set = address === null ? undefined : judgments.resolve(address);
  const listed = set ? canonical(judgments.membershipsOfSet(set.id).map((row) => row.member)) : [];
  const words = useAlignedWords(listed, set?.id);
  if (!set || address === null) return undefined;
  const statusOf = (member: Member) => judgments.statusIn(set.id, member);
  return { ...set, address, members: judgments.membersOf(set.id), listed, words, statusOf };
}
