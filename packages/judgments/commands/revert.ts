import { type Diff, entriesIn, independentPieces, invert } from "../diff";
import type { Draft } from "../draft";
import { Refused } from "../refusal";
import { violationNear } from "../violations";

/**
 * Takes back the pieces of a change that nobody has built on or altered since, and refuses if there are none.
 * Rows are compared by value, so a change can be undone again after later ones have been undone.
 */
export function revert(draft: Draft, change?: Diff): void {
  if (!change) throw new Refused({ reason: "unknown-change" });
  const { judgments } = draft;
  let reverted = false;
  for (const piece of independentPieces(invert(change))) {
    if (!piece.every((row) => judgments.fits(row))) continue;
    draft.apply(piece);
    if (violationNear(judgments, piece)) draft.apply(invert(piece));
    else reverted = true;
  }
  if (!reverted) throw new Refused({ reason: "changed", entries: entriesIn(change) });
}
