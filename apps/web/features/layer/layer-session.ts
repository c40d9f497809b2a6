import { type Command, type CommandOf, commandSchema } from "@etymon/judgments/command";
import { entriesIn, invert, topicsOf } from "@etymon/judgments/diff";
import type { Judgments } from "@etymon/judgments/judgments";
import type { Change, Edit } from "@etymon/judgments/log/history";
import { type Portrait, portray, type Subject, subjectOf } from "@etymon/judgments/log/portrait";
import { type OpenedLayer, Replica } from "@etymon/judgments/log/replica";
import { entryOf } from "@etymon/judgments/member";
import type { Refusal } from "@etymon/judgments/refusal";
import type { Actor } from "@etymon/server/access/require-role";
import type { SyncResult } from "@etymon/server/layers/sync-layer";
import type { Present } from "@etymon/server/live/presence";
import { deepEqual } from "fast-equals";
import { v7 as newId } from "uuid";
import { createStore, type StoreApi } from "zustand";
import { get } from "@/http/api";
import { type Connection, LayerLink } from "./layer-link";
import { type KeptEdit, openOutboxStore } from "./outbox-store";

/** An edit of more rows than this is not shown word by word if it collides. */
const MAX_ROWS_SHOWN = 200;

export interface LayerState {
  /** The judgments change in place; this wrapper is replaced each time they do. */
  current: { judgments: Judgments };
  /** The number of the last change that the server has confirmed. */
  sequence: number;
  /** The number of the last of them that a colleague made. */
  heard: number;
  /** Edits not yet stored on the server. */
  waiting: number;
  connection: Connection;
  /** The other people's tabs that have this layer open. */
  colleagues: Present[];
  /** Edits that were shown as done and then refused. Each stays until it is dismissed. */
  refused: KeptEdit[];
  /**
   * What came of the person's latest command. Of an undo's entries, `reverted` were taken back; `left` were not, or
   * were left out of an acceptance in bulk.
   */
  last: { command: Command; refusal?: Refusal; reverted?: ReadonlySet<number>; left?: number[] } | null;
}

/** The entries of the groups that the server left out of an acceptance, because colleagues had touched them. */
function leftOut(given: Command, stored: Command): number[] {
  if (given.type !== "accept" || stored.type !== "accept" || given.groups.length === stored.groups.length) return [];
  const accepted = new Set(stored.groups.flat());
  return given.groups.flatMap((group) => group.filter((member) => !accepted.has(member)).map(entryOf));
}

/** A layer open in this tab: edits show at once, wait in an ordered outbox, and are sent until the server answers. */
export class LayerSession {
  readonly store: StoreApi<LayerState>;
  private readonly link: LayerLink;
  /** For each entry and set, the last colleague to change it since the layer was opened. */
  private readonly changers = new Map<number | string, { name: string; sequence: number }>();

  private constructor(
    readonly user: Actor,
    private readonly path: string,
    private readonly replica: Replica,
    private readonly kept: ReturnType<typeof openOutboxStore>,
  ) {
    this.store = createStore<LayerState>(() => ({
      current: { judgments: replica.judgments },
      sequence: replica.sequence,
      heard: 0,
      waiting: 0,
      connection: "up",
      colleagues: [],
      refused: [],
      last: null,
    }));
    this.link = new LayerLink(path, replica, {
      receive: (...news) => this.receive(...news),
      presence: (present) => this.see(present),
      connection: (connection) => this.store.setState({ connection }),
    });
  }

  static async open(user: Actor, projectId: string, layerId: string): Promise<LayerSession> {
    const path = `/projects/${projectId}/layers/${layerId}`;
    const kept = openOutboxStore(user.id, layerId);
    const [layer, edits] = await Promise.all([get<OpenedLayer & { present: Present[] }>(path), kept.readAll()]);
    const waiting = edits.filter((edit) => !edit.refusal);
    const session = new LayerSession(user, path, new Replica(layer, user.id, waiting), kept);
    const unanswered = new Set(session.replica.outbox);
    await kept.drop(waiting.filter((edit) => !unanswered.has(edit)).map((edit) => edit.commandId));
    session.see(layer.present);
    session.publish({ refused: edits.filter((edit) => edit.refusal) });
    return session;
  }

  /** Sends what waits and follows what others do. Returns the way to stop. */
  start(onProjectChange: () => void): () => void {
    return this.link.start(onProjectChange);
  }

  /** Tells colleagues which set is on the screen, and asks for the first free ones of those that are wanted. */
  moveTo(spot: string | null, wanted: string[] = []): void {
    this.link.whereabouts.move(spot, wanted);
    this.link.sync();
  }

  /** The colleagues who last changed these entries and sets, after the change with this number. */
  whoChanged(topics: (number | string)[], after = 0): string[] {
    const changers = topics.flatMap((topic) => this.changers.get(topic) ?? []);
    return [...new Set(changers.filter(({ sequence }) => sequence > after).map(({ name }) => name))];
  }

  /** Carries out a command, and tells whether it went through. If not, `last` in the store says why. */
  give(command: Command): boolean {
    const commandId = newId();
    const { diff, refusal } = commandSchema.safeParse(command).success
      ? this.replica.decide(commandId, command)
      : { refusal: { reason: "not-allowed" } as const, diff: undefined };
    if (diff) {
      const { judgments } = this.replica;
      const subject = diff.length <= MAX_ROWS_SHOWN && subjectOf(judgments, command, diff);
      this.queue({
        commandId,
        command,
        diff,
        saw: subject ? { subject, portrait: portray(judgments, subject) } : undefined,
      });
    }
    this.publish({ last: { command, refusal } });
    return !refusal;
  }

  /** How some words would stand after a command, or why it would be refused. */
  foresee(command: Command, subject: Subject): Portrait | Refusal {
    const { judgments } = this.replica;
    const { diff, refusal } = this.replica.decide(newId(), command);
    if (refusal) return refusal;
    judgments.apply(diff);
    const portrait = portray(judgments, subject);
    judgments.apply(invert(diff));
    return portrait;
  }

  can(intent: "undo" | "redo"): boolean {
    return this.replica.next(intent) !== undefined;
  }

  /** Undoes or redoes the person's latest edit, or reverts a change picked from the history. */
  revert(what: "undo" | "redo" | Edit): void {
    const [intent, target] = typeof what === "string" ? [what, this.replica.next(what)] : (["revert", what] as const);
    if (target?.diff) this.revertEdit(intent, target);
    else if (target) {
      get<Edit>(`${this.path}/changes/${target.sequence}`).then(
        (whole) => intent !== "revert" && this.replica.next(intent) === target && this.revertEdit(intent, whole),
        () => this.publish({ connection: "unreachable" }, false),
      );
    }
  }

  private revertEdit(intent: CommandOf<"revert">["intent"], target: Edit): void {
    const command = { type: "revert", commandId: target.commandId, intent } as const;
    const commandId = newId();
    // One that is refused here is sent all the same, with no effect, since only the server knows who is in the way.
    const { diff = [] } = this.replica.decide(commandId, command, target);
    this.queue({ commandId, command, diff });
    const reverted = new Set(entriesIn(diff));
    const left = entriesIn(target.diff).filter((entry) => !reverted.has(entry));
    this.publish({ last: diff.length ? { command, reverted, left } : null });
  }

  dismiss(commandId: string): void {
    this.kept.drop([commandId]);
    this.store.setState(({ refused }) => ({ refused: refused.filter((edit) => edit.commandId !== commandId) }));
  }

  private queue(made: KeptEdit): void {
    const edit = { ...made, seen: this.replica.sequence };
    this.replica.queue(edit);
    // On a laptop, a full disk is the browser's too. The edit is then in this tab alone until the server has it.
    const warn = (event: Event) => this.replica.outbox.includes(edit) && event.preventDefault();
    this.kept.keep(edit).catch(() => addEventListener("beforeunload", warn));
    this.link.sync();
  }

  private publish(state: Partial<LayerState>, judgmentsChanged = true): void {
    this.store.setState(({ current }) => ({
      ...state,
      current: judgmentsChanged ? { ...current } : current,
      sequence: this.replica.sequence,
      waiting: this.replica.outbox.length,
    }));
  }

  private see(present: Present[]): void {
    const colleagues = present.filter(({ id }) => id !== this.user.id);
    if (!deepEqual(colleagues, this.store.getState().colleagues)) this.store.setState({ colleagues });
  }

  private receive(changes: Change[], answered: KeptEdit[] = [], refusals: SyncResult["refusals"] = {}): void {
    const waiting = new Map(this.replica.outbox.map((edit) => [edit.commandId, edit.command]));
    const answeredIds = answered.map((edit) => edit.commandId);
    const { applied, differs } = this.replica.receive(changes, answeredIds);
    const news: Partial<LayerState> = {};
    for (const { commandId, command, diff, author, sequence } of applied) {
      const left = leftOut(waiting.get(commandId) ?? command, command);
      if (left.length) news.last = { command, left };
      if (author.id === this.user.id) continue;
      news.heard = sequence;
      const changer = { name: author.name, sequence };
      for (const row of diff) {
        if (row.table !== "comments") for (const topic of topicsOf(row)) this.changers.set(topic, changer);
      }
    }

    // Where a colleague has just done the very same, nothing is lost and there is nothing to choose.
    const refused = answered
      .map((edit) => ({ ...edit, refusal: refusals[edit.commandId] }))
      .filter(({ refusal }) => refusal && refusal.reason !== "nothing-to-do");
    for (const edit of refused) {
      this.kept.keep(edit);
      waiting.delete(edit.commandId);
      if (edit.command.type === "revert") this.replica.forget(edit.command.commandId);
    }
    if (refused.length) Object.assign(news, { refused: [...this.store.getState().refused, ...refused], last: null });
    for (const { commandId } of this.replica.outbox) waiting.delete(commandId);
    if (waiting.size) this.kept.drop([...waiting.keys()]);
    if (applied.length || answered.length) this.publish(news, differs);
  }
}
