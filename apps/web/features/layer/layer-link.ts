import type { Change } from "@etymon/judgments/log/history";
import type { Replica } from "@etymon/judgments/log/replica";
import type { SyncRequest, SyncResult } from "@etymon/server/layers/sync-layer";
import type { Present } from "@etymon/server/live/presence";
import { ApiError, post } from "@/http/api";
import { LayerStream } from "./layer-stream";
import type { KeptEdit } from "./outbox-store";
import { TabWhereabouts } from "./whereabouts";

const EDITS_PER_REQUEST = 50;
/** How often a tab without a stream asks for news, and tries for one. */
const TICK_MS = 3000;
/** Such a tab reads the project again this often. */
const PROJECT_POLL_MS = 15_000;
/** Colleagues' changes are shown at most this often, so that a large team does not keep a screen busy. */
const SHOW_MS = 200;
/** How long a stored edit may take to come back down the stream before the tab asks for it. */
const ECHO_MS = 20_000;

/** "shut-out": the person has lost this layer, and reading the project again tells why. */
export type Connection = "up" | "unreachable" | "disk-full" | "signed-out" | "shut-out";

const REFUSALS: Record<number, Connection> = {
  401: "signed-out",
  403: "shut-out",
  404: "shut-out",
  423: "shut-out",
  507: "disk-full",
};

export interface Receiver {
  /** `answered` are the edits that will not be sent again, and `refusals` says why some of them were not stored. */
  receive(changes: Change[], answered?: KeptEdit[], refusals?: SyncResult["refusals"]): void;
  presence(present: Present[]): void;
  connection(state: Connection): void;
}

/** A tab's dealings with the server about one layer. Edits and whereabouts go up by request; news comes by stream. */
export class LayerLink {
  readonly whereabouts = new TabWhereabouts();
  private readonly stream: LayerStream;
  /** Set while the link runs. */
  private onProjectChange: (() => void) | null = null;
  private projectReadAt = Date.now();
  private isSyncing = false;
  private readonly unshown: Change[] = [];
  private shownAt = 0;
  private showing?: ReturnType<typeof setTimeout>;
  /** Whether the stream may have missed something. */
  private mustAsk = true;
  /** For the edits that the server has stored and the stream is to bring back. */
  private readonly storedAt = new WeakMap<object, number>();

  constructor(
    private readonly path: string,
    private readonly replica: Replica,
    private readonly receiver: Receiver,
  ) {
    this.stream = new LayerStream(path, this.whereabouts.tabId, {
      ready: () => {
        // Telling again also has the stream say who else is here.
        this.whereabouts.untell();
        this.readProject();
        this.ask();
      },
      changes: (changes) => this.hear(changes),
      presence: (present) => receiver.presence(present),
      project: () => this.readProject(),
      lost: () => this.ask(),
    });
  }

  /** Returns the way to stop. */
  start(onProjectChange: () => void): () => void {
    this.onProjectChange = onProjectChange;
    const stopped = new AbortController();
    const on = (type: string, listener: () => void) =>
      addEventListener(type, listener, { signal: stopped.signal, capture: true, passive: true });
    const leave = () => {
      this.stream.close();
      const body: SyncRequest = { since: 0, edits: [], listening: true, whereabouts: this.whereabouts.farewell() };
      navigator.sendBeacon(`/api${this.path}`, JSON.stringify(body));
    };
    on("visibilitychange", () => this.stream.tend({ insist: true }));
    on("storage", () => this.stream.isReady && this.stream.tend());
    on("pagehide", leave);
    for (const type of ["keydown", "pointerdown"]) {
      on(type, () => {
        this.whereabouts.noteActivity();
        if (!this.stream.isReady) this.stream.tend({ insist: true });
      });
    }
    const timer = setInterval(() => this.tick(), TICK_MS);
    this.stream.tend({ insist: true });
    this.sync();
    return () => {
      this.onProjectChange = null;
      stopped.abort();
      clearInterval(timer);
      leave();
    };
  }

  /** Sends what is due, together with whatever else the key press that led here makes due. */
  sync(): void {
    if (this.isSyncing) return;
    this.isSyncing = true;
    setTimeout(() => this.exchangeAll());
  }

  private hear(changes: Change[]): void {
    this.unshown.push(...changes);
    clearTimeout(this.showing);
    const isOwn = changes.some(({ commandId }) => this.replica.outbox.some((edit) => edit.commandId === commandId));
    const wait = isOwn ? 0 : this.shownAt + SHOW_MS - Date.now();
    if (wait > 0) this.showing = setTimeout(() => this.hear([]), wait);
    else {
      this.shownAt = Date.now();
      this.receiver.receive(this.unshown.splice(0));
      if (this.replica.isBehind) this.sync();
    }
  }

  private ask(): void {
    this.mustAsk = true;
    this.sync();
  }

  private readProject(): void {
    this.projectReadAt = Date.now();
    this.onProjectChange?.();
  }

  private tick(): void {
    this.stream.tend();
    const [oldest] = this.replica.outbox;
    if (Date.now() - (this.storedAt.get(oldest) ?? Infinity) > ECHO_MS) this.mustAsk = true;
    if (!document.hidden && !this.stream.isReady) {
      this.mustAsk = true;
      if (Date.now() - this.projectReadAt > PROJECT_POLL_MS) this.readProject();
    }
    this.sync();
  }

  private unsent = () => this.replica.outbox.filter((edit) => !this.storedAt.has(edit));

  private get isDue(): boolean {
    const isRunning = this.onProjectChange !== null;
    return this.unsent().length > 0 || (isRunning && (this.mustAsk || this.replica.isBehind || this.whereabouts.isDue));
  }

  private async exchangeAll(): Promise<void> {
    try {
      while (this.isDue) await this.exchange();
    } catch (error) {
      this.mustAsk = true;
      this.whereabouts.untell();
      const state = (error instanceof ApiError && REFUSALS[error.status]) || "unreachable";
      this.receiver.connection(state);
      if (state === "shut-out") this.readProject();
    } finally {
      this.isSyncing = false;
    }
  }

  private async exchange(): Promise<void> {
    const listening = this.stream.isReady && !this.mustAsk && !this.replica.isBehind;
    const edits: KeptEdit[] = this.unsent().slice(0, EDITS_PER_REQUEST);
    const stored = this.replica.outbox.filter((edit) => this.storedAt.has(edit));
    this.mustAsk = false;
    const request = {
      since: this.replica.sequence,
      edits: edits.map(({ commandId, command, diff, seen }) => ({ commandId, command, diff, seen })),
      whereabouts: this.onProjectChange ? this.whereabouts.take() : undefined,
      listening,
    };
    const { refusals, changes, present } = await post<SyncResult>(this.path, request).catch((error): SyncResult => {
      // Sending these again would meet the same answer, and hold up every edit behind them.
      if (!(edits.length && error instanceof ApiError && [400, 403].includes(error.status))) throw error;
      this.mustAsk = true;
      const refused = edits.map(({ commandId }) => [commandId, { reason: "not-allowed" }]);
      return { changes: [], refusals: Object.fromEntries(refused) };
    });
    this.receiver.connection("up");
    if (present && !this.stream.isReady) this.receiver.presence(present);
    // A stored edit stays on the screen until its change takes its place.
    this.receiver.receive(
      changes,
      listening ? edits.filter((edit) => refusals[edit.commandId]) : [...stored, ...edits],
      refusals,
    );
    for (const edit of edits) this.storedAt.set(edit, Date.now());
  }
}
