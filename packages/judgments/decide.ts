import type { Command } from "./command";
import { accept, merge, reject, split } from "./commands/grouping";
import { revert } from "./commands/revert";
import { emptyLoneSets } from "./commands/steps";
import type { Diff } from "./diff";
import { Draft } from "./draft";
import type { Judgments } from "./judgments";
import { type Refusal, Refused } from "./refusal";
import { violationNear } from "./violations";

export interface Order {
  /** A UUID made by the client. A repeated one is applied once. */
  commandId: string;
  command: Command;
  /** For a revert, the diff of the change that it names. */
  target?: Diff;
}

export type Decision = { diff: Diff; refusal?: undefined } | { diff?: undefined; refusal: Refusal };

function perform(draft: Draft, { command, target }: Order): void {
  switch (command.type) {
    case "accept":
      return accept(draft, command);
    case "reject":
      return reject(draft, command);
    case "split":
      return split(draft, command);
    case "merge":
      return merge(draft, command);
    case "revert":
      if (!target) throw new Refused({ reason: "unknown-change" });
      return revert(draft, target);
  }
}

/** What a command would do to the judgments, or why it may not. The judgments are left as they were. */
export function decide(judgments: Judgments, order: Order): Decision {
  const draft = new Draft(judgments, order.commandId);
  try {
    perform(draft, order);
    emptyLoneSets(draft);
    const diff = draft.diff();
    const refusal: Refusal | null = diff.length ? violationNear(judgments, diff) : { reason: "nothing-to-do" };
    return refusal ? { refusal } : { diff };
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  } finally {
    draft.close();
  }
}
