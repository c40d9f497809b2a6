import type { Member } from "@etymon/judgments/member";

export const STATUSES = ["open", "unsure", "accepted", "rejected"] as const;
export type Status = (typeof STATUSES)[number];

/** Words that are judged together: a proposal that waits, an accepted set, or a group that was rejected. */
export interface Group {
  /** A waiting proposal's number, an accepted set's ID, or a rejection's. */
  key: string;
  status: Status;
  /** A proposal's include those of the sets that accepting it would extend. */
  members: Member[];
  /** Whether one of its words is marked or suspected as a loan. */
  hasLoan: boolean;
  /** A waiting proposal's rank in its run. */
  number?: number;
  /** A waiting proposal's, from 0 to 1. */
  confidence?: number;
}

export type Groups = Readonly<Record<Status, Group[]>>;

export const isWaiting = (status: Status) => status === "open" || status === "unsure";

/** Proposals come most confident first, and what people decided latest first. */
export function inListOrder(a: Group, b: Group): number {
  if (a.number && b.number) return a.number - b.number;
  return a.key === b.key ? 0 : a.key < b.key ? 1 : -1;
}
