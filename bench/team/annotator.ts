// One person's tab, as the server sees it: an account, an event stream, and edits sent one request at a time.
import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { Replica } from "@etymon/judgments/log/replica";
import type { Actor } from "@etymon/server/access/require-role";
import type { SyncResult } from "@etymon/server/layers/sync-layer";
import type { Project } from "@etymon/server/projects/get-project";

export class Annotator {
  readonly tabId = crypto.randomUUID();
  /** When each change came down this person's stream, by its number. */
  readonly arrivals = new Map<number, number>();
  actor!: Actor;
  private readonly agent = new Agent({ keepAlive: true, maxSockets: 6 });
  private cookie = "";
  private runId: string | null = null;
  private hasLeft = false;

  constructor(
    private readonly url: string,
    private readonly project: Pick<Project, "id" | "layerId">,
  ) {}

  private async send(path: string, body?: string): Promise<IncomingMessage> {
    const headers = { cookie: this.cookie, origin: this.url, "content-type": "application/json" };
    const sent = request(`${this.url}/api${path}`, { method: body ? "POST" : "GET", headers, agent: this.agent });
    return (await once(sent.end(body), "response"))[0];
  }

  private async call<Answer>(path: string, body?: string): Promise<Answer> {
    const response = await this.send(path, body);
    const answer = await json(response);
    if (response.statusCode !== 200) throw new Error(`${path}: ${JSON.stringify(answer)}`);
    return answer as Answer;
  }

  /** Makes an account by an invitation, and signs in. All come from one address, so some must wait out its limit. */
  async join(name: string, token: string): Promise<void> {
    const account = JSON.stringify({ name, token, email: `${this.tabId}@example.org`, password: crypto.randomUUID() });
    await this.call("/join/new-account", account);
    for (;;) {
      const response = await this.send("/auth/sign-in/email", account);
      const { user } = (await json(response)) as { user: Actor };
      if (response.statusCode !== 429) {
        this.cookie = response.headers["set-cookie"]?.[0].split(";")[0] ?? "";
        this.actor = { id: user.id, name };
        return;
      }
      await sleep(1000 * (Number(response.headers["x-retry-after"]) + 1));
    }
  }

  private get layerPath(): string {
    return `/projects/${this.project.id}/layers/${this.project.layerId}`;
  }

  sync = (body: string) => this.call<SyncResult>(this.layerPath, body);

  /**
   * Opens the stream. All annotators feed one replica, and only the first to get a change parses it: thirty browsers
   * would not share the server's two cores either.
   */
  async listen(replica: Replica, runId: string): Promise<void> {
    this.runId = runId;
    const response = await this.send(`${this.layerPath}/events`);
    let [event, last] = ["", 0];
    const lines = createInterface(response).on("line", (line) => {
      if (line.startsWith("id: ")) last = Number(line.slice(4));
      else if (line.startsWith("event: ")) event = line.slice(7);
      else if (line && event === "project") void this.readProject();
      else if (line && event === "changes") {
        const first = Number(/\d+/.exec(line)?.[0]);
        for (let sequence = first; sequence <= last; sequence++) this.arrivals.set(sequence, performance.now());
        if (last > replica.sequence) replica.receive(JSON.parse(line.slice(6)), []);
      }
    });
    // A stream that breaks off shows as changes that never arrived.
    await once(
      lines.on("error", () => {}),
      "line",
    );
  }

  /** As a tab does when it hears that a run has ended. */
  private async readProject(): Promise<void> {
    const path = `/projects/${this.project.id}`;
    try {
      const { runId } = await this.call<Project>(path);
      if (runId === this.runId) return;
      this.runId = runId;
      (await this.send(`${path}/runs/${runId}/proposals`)).resume();
    } catch (error) {
      if (!this.hasLeft) throw error;
    }
  }

  leave(): void {
    this.hasLeft = true;
    this.agent.destroy();
  }
}
