import type { Member } from "@etymon/judgments/member";
import type { JudgmentLevel } from "@etymon/judgments/rows";
import type { Whereabouts } from "@etymon/server/live/presence";
import { v4 as newId } from "uuid";

/** The server forgets a tab after a minute. */
const RENEW_MS = 20_000;
/** After this long without a key or a click, the sets that were kept for the person go to others. */
const IDLE_MS = 3 * 60_000;

/** Names a set or proposal to colleagues. It stays the same when a proposal is accepted. */
export const spotOf = (level: JudgmentLevel, [first]: Member[]) => (first ? `${level} ${first}` : null);

/** Where this tab is and which sets it wants, and when the server must be told. */
export class TabWhereabouts {
  readonly tabId = newId();
  private place: Pick<Whereabouts, "spot" | "wanted"> = { spot: null, wanted: [] };
  private activeAt = Date.now();
  private toldAt = 0;

  move(spot: string | null, wanted: string[]): void {
    this.place = { spot, wanted };
    this.untell();
  }

  noteActivity(): void {
    if (this.isIdle) this.untell();
    this.activeAt = Date.now();
  }

  untell(): void {
    this.toldAt = 0;
  }

  get isDue(): boolean {
    return !document.hidden && Date.now() - this.toldAt > RENEW_MS;
  }

  private get isIdle(): boolean {
    return Date.now() - this.activeAt > IDLE_MS;
  }

  /** What to send now, if anything. */
  take(): Whereabouts | undefined {
    if (!this.isDue) return undefined;
    this.toldAt = Date.now();
    return { tabId: this.tabId, ...this.place, ...(this.isIdle && { wanted: [] }) };
  }

  farewell(): Whereabouts {
    this.untell();
    return { tabId: this.tabId, spot: null, wanted: [], leaving: true };
  }
}
