import { type Command, type CommandOf, commandSchema } from "@etymon/judgments/command";
import { entriesIn } from "@etymon/judgments/diff";
import type { Edit } from "@etymon/judgments/history";
import type { Judgments } from "@etymon/judgments/judgments";
import type { Refusal } from "@etymon/judgments/refusal";
import { type OpenedLayer, Replica } from "@etymon/judgments/replica";
import type { Actor } from "@etymon/server/access/require-role";
import type { SyncResult } from "@etymon/server/layers/sync-layer";
import { v7 as newId } from "uuid";
import { createStore, type StoreApi } from "zustand";
import { ApiError, get, post } from "@/http/api";
import { type KeptEdit, openOutboxStore } from "./outbox-store";

const EDITS_PER_REQUEST = 50;
const POLL_MS = 3000;
const SHUT_OUT: Record<number, LayerState["connection"]> = { 401: "signed-out", 404: "removed" };

export interface LayerState {
  /** The judgments change in place; this wrapper is replaced each time they do. */
  current: { judgments: Judgments };
  /** The number of the last change that the server has confirmed. */
  sequence: number;
  /** Edits not yet stored on the server. */
  waiting: number;
  connection: "up" | "unreachable" | "signed-out" | "removed";
  /** As of the server's latest answer. */
  role?: SyncResult["role"];
  /** Edits that were shown as done and then refused. Each stays until it is dismissed. */
  refused: KeptEdit[];
  /** What came of the person's latest command. Of an undo's entries, `reverted` were taken back and `left` were not. */
  last: { command: Command; refusal?: Refusal; reverted?: ReadonlySet<number>; left?: number[] } | null;
}

/** A layer open in this tab: edits show at once, wait in an ordered outbox, and are sent until the server answers. */
export class LayerSession {
  readonly store: StoreApi<LayerState>;
  private syncing = false;

  private constructor(
    readonly user: Actor,
    private readonly path: string,
    private readonly replica: Replica,
    private readonly kept: ReturnType<typeof openOutboxStore>,
  ) {
    const current = { judgments: replica.judgments };
    this.store = createStore<LayerState>(() => ({
      current,
      sequence: replica.sequence,
      waiting: 0,
      connection: "up",
      refused: [],
      last: null,
    }));
  }

  static async open(user: Actor, projectId: string, layerId: string): Promise<LayerSession> {
    const path = `/projects/${projectId}/layers/${layerId}`;
    const kept = openOutboxStore(user.id, layerId);
    const [layer, edits] = await Promise.all([get<OpenedLayer>(path), kept.readAll()]);
    const waiting = edits.filter((edit) => !edit.refusal);
    const session = new LayerSession(user, path, new Replica(layer, user.id, waiting), kept);
    const unanswered = new Set(session.replica.outbox);
    await kept.drop(waiting.filter((edit) => !unanswered.has(edit)).map((edit) => edit.commandId));
    session.publish({ refused: edits.filter((edit) => edit.refusal) });
    return session;
  }

  /** Sends what waits and fetches what others did, now and then every few seconds. Returns the way to stop. */
  start(): () => void {
    this.sync();
    const timer = setInterval(() => (this.replica.outbox.length || !document.hidden) && this.sync(), POLL_MS);
    return () => clearInterval(timer);
  }

  /** Carries out a command, and tells whether it went through. If not, `last` in the store says why. */
  give(command: Command): boolean {
    const commandId = newId();
    const { diff, refusal } = commandSchema.safeParse(command).success
      ? this.replica.decide(commandId, command)
      : { refusal: { reason: "not-allowed" } as const, diff: undefined };
    if (diff) this.queue({ commandId, command, diff });
    this.publish({ last: { command, refusal } });
    return !refusal;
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

  private queue(edit: Edit): void {
    this.replica.queue(edit);
    this.kept.keep(edit);
    this.sync();
  }

  private publish(state: Partial<LayerState>, judgmentsChanged = true): void {
    this.store.setState(({ current }) => ({
      ...state,
      current: judgmentsChanged ? { ...current } : current,
      sequence: this.replica.sequence,
      waiting: this.replica.outbox.length,
    }));
  }

  private async sync(): Promise<void> {
    if (this.syncing) return;
    this.syncing = true;
    try {
      do await this.exchange(this.replica.outbox.slice(0, EDITS_PER_REQUEST));
      while (this.replica.outbox.length);
    } catch (error) {
      this.publish({ connection: (error instanceof ApiError && SHUT_OUT[error.status]) || "unreachable" }, false);
    } finally {
      this.syncing = false;
    }
  }

  private async exchange(edits: Edit[]): Promise<void> {
    const sent = edits.map((edit) => edit.commandId);
    const { refusals, changes, role } = await post<SyncResult>(this.path, {
      since: this.replica.sequence,
      edits,
    }).catch((error): SyncResult => {
      // Sending these again would meet the same answer, and hold up every edit behind them.
      if (!(error instanceof ApiError && [400, 403].includes(error.status))) throw error;
      return { changes: [], refusals: Object.fromEntries(sent.map((id) => [id, { reason: "not-allowed" }])) };
    });
    this.replica.receive(changes, sent);
    const refused = edits
      .filter((edit) => refusals[edit.commandId])
      .map((edit) => ({ ...edit, refusal: refusals[edit.commandId] }));
    for (const edit of refused) {
      this.kept.keep(edit);
      if (edit.command.type === "revert") this.replica.forget(edit.command.commandId);
    }
    this.kept.drop([...sent, ...changes.map((change) => change.commandId)].filter((id) => !refusals[id]));

    const asShown =
      !refused.length && changes.length === sent.length && changes.every((c, i) => c.commandId === sent[i]);
    const news = refused.length ? { refused: [...this.store.getState().refused, ...refused], last: null } : {};
    this.publish({ connection: "up", role, ...news }, !asShown);
  }
}
