import { deepEqual } from "fast-equals";
import type { Command } from "../command";
import { type Decision, decide } from "../decide";
import { type Diff, invert, topicsOf } from "../diff";
import type { Judgments } from "../judgments";
import { violationNear } from "../violations";
import { type Change, type Edit, type Outline, undoStacks } from "./history";
import { type PackedLayer, unpackLayer } from "./packed-layer";

export interface OpenedLayer {
  sequence: number;
  packed: PackedLayer;
  /** The person's own latest changes, oldest first. */
  history: (Change | Outline)[];
}

const topics = new WeakMap<Diff, Set<number | string>>();

function interfere(waiting: Diff, incoming: Diff): boolean {
  const own = topics.get(waiting) ?? new Set(waiting.flatMap(topicsOf));
  topics.set(waiting, own);
  return incoming.some((row) => topicsOf(row).some((topic) => own.has(topic)));
}

/** One person's copy of a layer: what the server has confirmed, with their waiting edits laid over it. */
export class Replica {
  readonly judgments: Judgments;
  /** The number of the last change received. */
  sequence: number;
  /** Edits that the server has not answered, in the order in which it must get them. */
  outbox: Edit[] = [];
  private history: (Edit | Outline)[];
  /** The waiting edits that are laid over the judgments. One that no longer fits stays waiting, for the server to refuse. */
  private shown: Edit[] = [];
  /** By number. */
  private readonly early = new Map<number, Change>();

  constructor(
    { sequence, packed, history }: OpenedLayer,
    private readonly userId: string,
    waiting: Edit[] = [],
  ) {
    this.judgments = unpackLayer(packed);
    this.sequence = sequence;
    this.history = [...history];
    const stored = new Set(history.map((change) => change.commandId));
    for (const edit of waiting) if (!stored.has(edit.commandId)) this.queue(edit);
  }

  /** The edit that an undo or a redo would revert. */
  next(intent: "undo" | "redo"): Edit | Outline | undefined {
    return undoStacks([...this.history, ...this.outbox])[intent].at(-1);
  }

  /** Takes a change that cannot be reverted out of the way of earlier ones. */
  forget(commandId: string): void {
    this.history = this.history.filter((edit) => edit.commandId !== commandId);
  }

  /** A revert of a change that is not among the person's own latest needs that change as `target`. */
  decide(commandId: string, command: Command, target?: Edit): Decision {
    const named = (edit: Edit | Outline) => command.type === "revert" && edit.commandId === command.commandId;
    const reverted = target ?? this.outbox.find(named) ?? this.history.findLast(named);
    return decide(this.judgments, { commandId, command, target: reverted?.diff });
  }

  /** Shows an edit at once, and keeps it until the server answers. */
  queue(edit: Edit): void {
    this.outbox.push(edit);
    if (!edit.diff.every((row) => this.judgments.fits(row))) return;
    this.judgments.apply(edit.diff);
    if (violationNear(this.judgments, edit.diff)) this.judgments.apply(invert(edit.diff));
    else this.shown.push(edit);
  }

  /** Whether changes have come whose predecessors have not. */
  get isBehind(): boolean {
    return this.early.size > 0;
  }

  /**
   * Takes in changes of the log, in any order and however often, and lets go of the edits that the server has answered,
   * either way. Gives the changes that are now applied, and whether the judgments differ from what was shown.
   */
  receive(changes: Change[], answered: string[]): { applied: Change[]; differs: boolean } {
    for (const change of changes) if (change.sequence > this.sequence) this.early.set(change.sequence, change);
    const settled = new Set(answered);
    const applied: Change[] = [];
    let [differs, isLifted] = [false, false];
    const lift = () => {
      for (const edit of this.shown.splice(0).reverse()) this.judgments.apply(invert(edit.diff));
      [differs, isLifted] = [true, true];
    };
    for (let change = this.early.get(this.sequence + 1); change; change = this.early.get(this.sequence + 1)) {
      const [first] = this.shown;
      if (first?.commandId === change.commandId && deepEqual(first.diff, change.diff)) this.shown.shift();
      else {
        // A waiting bulk edit is too dear to take off and put back for each of a colleague's changes.
        if (this.shown.some((edit) => interfere(edit.diff, change.diff))) lift();
        this.judgments.apply(change.diff);
        differs = true;
      }
      this.early.delete(change.sequence);
      this.sequence = change.sequence;
      settled.add(change.commandId);
      applied.push(change);
      if (change.author.id === this.userId) this.history.push(change);
    }
    const waiting = this.outbox.filter((edit) => !settled.has(edit.commandId));
    if (this.shown.some((edit) => settled.has(edit.commandId))) lift();
    this.outbox = isLifted ? [] : waiting;
    if (isLifted) for (const edit of waiting) this.queue(edit);
    return { applied, differs };
  }
}
