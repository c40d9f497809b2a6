import type { Alternation, JudgedCorrespondence } from "@etymon/engine/patterns/judged-sounds";
import type { Member } from "./member";

export const JUDGMENT_LEVELS = ["word", "root", "morpheme"] as const;
export type JudgmentLevel = (typeof JUDGMENT_LEVELS)[number];

/** "compare" is a dictionary's "cf.": the word is listed with the set but makes no claim to belong to it. */
export const MEMBERSHIP_STATUSES = ["certain", "doubtful", "loan", "compare"] as const;
export type MembershipStatus = (typeof MEMBERSHIP_STATUSES)[number];

/** A set's row outlives its members, so that its notes and its address survive a merge or the loss of its words. */
export interface CognateSet {
  id: string;
  level: JudgmentLevel;
  label: string;
  protoform: string;
  notes: string;
  mergedInto: string | null;
  /** Null until someone edits the computed one. */
  alignment: Alignment | null;
}

export type SetDescription = Omit<CognateSet, "id" | "level">;
export const BLANK_SET: SetDescription = { label: "", protoform: "", notes: "", mergedInto: null, alignment: null };

/**
 * Each row holds the segments that were aligned, with "-" for a gap. So it shows by itself whether it still fits its
 * word after a correction or a change of profile, even where the segments are the source's own and not the form's.
 */
export interface Alignment {
  rows: { member: Member; cells: string[] }[];
  /** Indexes of the columns that say nothing about cognacy, such as an affix's. */
  ignored: number[];
}

export interface Membership {
  /** Always `membershipId(setId, member)`. */
  id: string;
  setId: string;
  member: Member;
  status: MembershipStatus;
}

export const membershipId = (setId: string, member: Member) => `${setId}/${member}`;

/** What a person said of the exact group that was shown. One accepted word is "confirmed alone". */
export interface Verdict {
  id: string;
  level: JudgmentLevel;
  members: Member[];
  outcome: "accepted" | "rejected" | "unsure";
}

/** No member of one side is cognate with any member of the other. */
export interface Separation {
  id: string;
  level: JudgmentLevel;
  sides: [Member[], Member[]];
}

/** A remark on the words that were shown. It follows them, from a proposal into whichever set they end up in. */
export interface Comment {
  id: string;
  level: JudgmentLevel;
  members: Member[];
  /** The set on whose page it was written, if it was. */
  setId: string | null;
  text: string;
  authorId: string;
  authorName: string;
  writtenAt: string;
}

/** Words that need an expert. It follows them as a comment does, until someone decides on them. */
export interface Referral {
  id: string;
  level: JudgmentLevel;
  members: Member[];
  /** May be empty. */
  question: string;
  authorId: string;
  authorName: string;
}

/** What people put in place of an entry's form or senses; null leaves the source's. Only the shared layer has these. */
export interface Correction {
  /** The entry's ID, as text. */
  id: string;
  form: string | null;
  senses: string[] | null;
}

/** Where a person has cut a word into morphemes. It says nothing of their cognates. */
export interface Cut {
  /** The entry's ID, as text. */
  id: string;
  parts: Member[];
}

/** What a person reads of an entry. */
export interface EntryText {
  form: string;
  senses: string[];
}

/** Asks for another look at an entry's judgments at one level, because a re-import has changed or retired it since. */
export interface Flag {
  /** Always `flagId(level, entry)`. */
  id: string;
  level: JudgmentLevel;
  entry: number;
  /** As it was when someone last looked, however many re-imports ago. */
  before: EntryText;
  /** Null if it is retired. */
  after: EntryText | null;
  /** Whether the parts that were judged could not be found in the new form, and still refer to an old one. */
  stranded: boolean;
}

export const flagId = (level: JudgmentLevel, entry: number) => `${level} ${entry}`;

/** The order in which rows were made, since their IDs follow from time-ordered command IDs. */
export const byId = (a: { id: string }, b: { id: string }) => (a.id < b.id ? -1 : 1);

export interface Rows {
  sets: CognateSet;
  memberships: Membership;
  verdicts: Verdict;
  separations: Separation;
  comments: Comment;
  referrals: Referral;
  corrections: Correction;
  flags: Flag;
  cuts: Cut;
  correspondences: JudgedCorrespondence & { id: string };
  /** Its ID is always `alternationId` of it. */
  alternations: Alternation & { id: string };
}

export type Table = keyof Rows;
export type LevelledTable = { [T in Table]: Rows[T] extends { level: JudgmentLevel } ? T : never }[Table];

/** Referenced tables come before those that refer to them. */
export const TABLES = [
  "sets",
  "memberships",
  "verdicts",
  "separations",
  "comments",
  "referrals",
  "corrections",
  "flags",
  "cuts",
  "correspondences",
  "alternations",
] as const satisfies Table[];

/** A layer's whole content, as plain data. */
export type Snapshot = { [T in Table]: Rows[T][] };
