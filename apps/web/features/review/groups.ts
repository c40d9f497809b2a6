import type { Member } from "@etymon/judgments/member";
import { isWaiting } from "@etymon/judgments/standing";
import type { Proposal } from "@etymon/server/runs/list-proposals";

/** "referred" lists the groups that need an expert, whatever their status. A proposal there is in no other list. */
export const STATUSES = ["open", "unsure", "referred", "accepted", "rejected", "overruled"] as const;
export type Status = (typeof STATUSES)[number];

/** Words that are judged together: a proposal that waits or is overruled, an accepted set, or a rejected group. */
export interface Group {
  /** A waiting proposal's number, an overruled one's after an "x", an accepted set's ID, or a rejection's or referral's. */
  key: string;
  status: Exclude<Status, "referred">;
  /** A proposal's include those of the sets that accepting it would extend. */
  members: Member[];
  /** Whether one of its words is marked or suspected as a loan. */
  hasLoan: boolean;
  /** Whether a re-import has changed one of its words since that word was judged. */
  hasFlag: boolean;
  /** A proposal's rank in its run. */
  number?: number;
  /** A proposal's, from 0 to 1. */
  confidence?: number;
  /** A proposal's, against the previous run. */
  novelty?: Proposal["novelty"];
}

export type Groups = Readonly<Record<Status, Group[]>>;

/** How far the review has come. What is decided follows from the judgments alone, so no later run lessens it. */
export function tally({ open, unsure, referred, accepted, rejected }: Groups) {
  const withExpert = referred.filter(({ status }) => status !== "accepted").length;
  return { decided: accepted.length + rejected.length, waiting: open.length + unsure.length + withExpert, withExpert };
}

export const canReject = ({ status, members }: Group) =>
  members.length > 1 && (isWaiting(status) || status === "accepted");

/** Proposals come most confident first, and what people decided latest first. */
export function inListOrder(a: Group, b: Group): number {
  if (a.number || b.number) return (a.number ?? Infinity) - (b.number ?? Infinity);
  return a.key === b.key ? 0 : a.key < b.key ? 1 : -1;
}

/** An accepted set's page, or a proposal's place in the queue. */
export const addressOf = (projectId: string, { key, status }: Group) =>
  `/projects/${projectId}/${status === "accepted" ? `sets/${key}` : `queue?proposal=${key}`}`;
