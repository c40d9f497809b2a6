/** Why a command yields no diff. Reasons are names, so that each interface can word them in its own language. */
export type Refusal =
  /** The command would join words that were judged not cognate. Sent again with `lift`, it goes through. */
  | { reason: "separated"; entries: number[] }
  /** A word, or the same stretch of it, would be in two sets. */
  | { reason: "overlap"; entries: number[] }
  /** The judgments are no longer as the person saw them. `by` names who changed them, where that is known. */
  | { reason: "changed"; entries: number[]; by?: string[] }
  | { reason: "unknown-set" }
  | { reason: "unknown-entry"; entries: number[] }
  | { reason: "unknown-change" }
  /** The command is past a limit, or the role of the person does not permit it. */
  | { reason: "not-allowed" }
  | { reason: "nothing-to-do" };

/** Abandons the command under way; `decide` turns it into a result. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.reason);
  }
}
