import type { Change } from "@etymon/judgments/log/history";
import type { Present } from "@etymon/server/live/presence";

/** Over HTTP/1.1 a browser has six connections to a server for all its tabs, and a stream keeps one. */
const MAX_STREAMS = 3;
/** The IDs of the tabs that may have a stream, the last to be used first. */
const STREAMING_TABS = "etymon/streaming-tabs";
/** The server sends something every 20 seconds. */
const SILENCE_MS = 50_000;

interface Handlers {
  /** From now on every change comes. Earlier ones must be asked for. */
  ready(): void;
  changes(changes: Change[]): void;
  presence(present: Present[]): void;
  project(): void;
  /** The server has ended the stream, or cannot be reached. */
  lost(): void;
}

/** A layer's event stream. A tab that is hidden has none, nor has one of many windows that was not used lately. */
export class LayerStream {
  isReady = false;
  private source: EventSource | null = null;
  private heardAt = 0;

  constructor(
    private readonly path: string,
    private readonly tabId: string,
    private readonly handlers: Handlers,
  ) {}

  /** Opens or closes it, as the tab now stands. With `insist`, it takes the place of another window's. */
  tend({ insist = false } = {}): void {
    const others = this.otherTabs();
    if (document.hidden) this.close();
    else if (!insist && others.length >= MAX_STREAMS) this.disconnect();
    else {
      if (insist || !this.tabs().includes(this.tabId)) this.listTabs([this.tabId, ...others]);
      if (Date.now() - this.heardAt > SILENCE_MS) this.disconnect();
      this.source ??= this.connect();
    }
  }

  close(): void {
    this.disconnect();
    this.listTabs(this.otherTabs());
  }

  private tabs = (): string[] => localStorage.getItem(STREAMING_TABS)?.split(" ").filter(Boolean) ?? [];

  private otherTabs = () => this.tabs().filter((id) => id !== this.tabId);

  private listTabs = (ids: string[]) => localStorage.setItem(STREAMING_TABS, ids.slice(0, MAX_STREAMS).join(" "));

  private disconnect(): void {
    this.source?.close();
    this.source = null;
    this.isReady = false;
  }

  private connect(): EventSource {
    const source = new EventSource(`/api${this.path}/events`);
    this.heardAt = Date.now();
    for (const name of ["ready", "changes", "presence", "project"] as const) {
      source.addEventListener(name, ({ data }) => {
        this.heardAt = Date.now();
        this.isReady ||= name === "ready";
        this.handlers[name](JSON.parse(data));
      });
    }
    // An EventSource would try again by itself, but not after a refusal, and it does not tell one from the other.
    source.onerror = () => {
      this.disconnect();
      this.handlers.lost();
    };
    return source;
  }
}
