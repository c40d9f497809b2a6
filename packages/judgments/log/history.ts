import type { Command } from "../command";
import type { Diff } from "../diff";

/** A command and what it did. */
export interface Edit {
  commandId: string;
  command: Command;
  diff: Diff;
}

/** An edit as the layer's log holds it. */
export interface Change extends Edit {
  sequence: number;
  author: { id: string; name: string };
  createdAt: string;
}

/** A change without its diff. A bulk edit's is as large as the layer, so it is fetched only to be reverted. */
export type Outline = Omit<Change, "diff"> & { diff?: undefined };

/** Replays one person's edits, oldest first, to find which of them an undo and a redo would revert. */
export function undoStacks<E extends Edit | Outline>(edits: E[]): { undo: E[]; redo: E[] } {
  let undo: E[] = [];
  let redo: E[] = [];
  for (const edit of edits) {
    const { command } = edit;
    // One key too many must not take back a whole file's sets.
    if (command.type === "import") continue;
    if (command.type !== "revert" || command.intent === "revert") {
      undo.push(edit);
      redo = [];
    } else if (command.intent === "undo") {
      undo = undo.filter((other) => other.commandId !== command.commandId);
      redo.push(edit);
    } else {
      redo = redo.filter((other) => other.commandId !== command.commandId);
      undo.push(edit);
    }
  }
  return { undo, redo };
}
