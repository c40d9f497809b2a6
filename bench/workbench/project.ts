// Sets up a project through the HTTP API, as the browser would.
import { readFile } from "node:fs/promises";
import type { SourceFile } from "@etymon/formats/read-grid";
import type { Command } from "@etymon/judgments/command";
import { type OpenedLayer, Replica } from "@etymon/judgments/log/replica";
import type { ExportRequest } from "@etymon/server/exports/start-export";
import type { Preview } from "@etymon/server/imports/preview-upload";
import type { UploadOptions } from "@etymon/server/imports/upload";
import { freePort } from "@etymon/server/launcher/free-port";
import type { SyncResult } from "@etymon/server/layers/sync-layer";
import type { Entry } from "@etymon/server/lexicon/read-entries";
import type { NewInvitation } from "@etymon/server/members/invite";
import type { Project } from "@etymon/server/projects/get-project";
import type { Proposal } from "@etymon/server/runs/list-proposals";
import type { Run } from "@etymon/server/runs/list-runs";
import { temporaryFolder } from "@etymon/server/testing/temporary-postgres";
import { type APIRequestContext, request } from "@playwright/test";
import { call, finished, type JobState, sendFile, signUp } from "../../e2e/support/api";
import { Workbench } from "../../e2e/support/workbench";

const SETS_PER_EDIT = 500;

/** From the request being stored to the proposals being published. */
export const secondsOf = ({ createdAt, finishedAt }: Run) =>
  (Date.parse(finishedAt ?? "") - Date.parse(createdAt)) / 1000;

export type BenchProject = Awaited<ReturnType<typeof createProject>>;

/** Makes the first account, and a project with these dictionaries. */
export async function createProject(api: APIRequestContext, setupLink: string, files: string[]) {
  await signUp(api, setupLink, "Benchmark");
  const path = `/projects/${(await call<Project>(api, "/projects", { name: "Benchmark" })).id}`;
  async function importFile(file: SourceFile, options?: UploadOptions): Promise<string> {
    const { id } = await sendFile<{ id: string }>(api, `${path}/imports`, file, options);
    await finished(() => call<JobState>(api, `${path}/imports/${id}`));
    return id;
  }
  for (const name of files) await importFile({ name, bytes: await readFile(name) });
  const { id, layerId } = await call<Project>(api, path);
  const openLayer = () => call<OpenedLayer>(api, `${path}/layers/${layerId}`);
  /** Saves these edits one by one, as the first account in the shared layer unless told otherwise. */
  async function give(commands: Command[], person = api, layer = layerId): Promise<void> {
    const address = `${path}/layers/${layer}`;
    const replica = new Replica(await call<OpenedLayer>(person, address), "");
    for (const command of commands) {
      const commandId = crypto.randomUUID();
      const edits = [{ commandId, command, diff: replica.decide(commandId, command).diff }];
      const answer = await call<SyncResult>(person, address, { since: replica.sequence, edits });
      if (answer.refusals[commandId]) throw new Error(`An edit was refused: ${answer.refusals[commandId].reason}`);
      replica.receive(answer.changes, []);
    }
  }
  return {
    api,
    id,
    layerId,
    path,
    openLayer,

    /** The token of a link for an annotator. */
    invite: async () =>
      (await call<NewInvitation>(api, `${path}/invitations`, { label: "A", role: "annotator" })).token,

    import: importFile,

    preview: (file: SourceFile) => sendFile<Preview>(api, `${path}/previews`, file),

    undoImport: (id: string, undone: boolean) => call(api, `${path}/imports/${id}`, { undone }),

    /** Runs the default method. */
    async run(settings = {}): Promise<Run> {
      await call(api, `${path}/runs`, settings);
      return finished(async () => (await call<Run[]>(api, `${path}/runs`))[0]);
    },

    async refresh(): Promise<Run> {
      await call(api, `${path}/runs/refresh`, { level: "word" });
      return finished(async () => (await call<Run[]>(api, `${path}/runs`))[0]);
    },

    chooseLevel: (level: Project["level"]) => call(api, `${path}/level`, { level }),

    proposals: (runId: string) => call<Proposal[]>(api, `${path}/runs/${runId}/proposals`),

    entries: (ids: number[]) => call<Entry[]>(api, `${path}/entries/lookup`, { ids }),

    async export(request: Partial<ExportRequest>): Promise<Buffer> {
      const { id } = await call<{ id: string }>(api, `${path}/exports`, request);
      await finished(() => call<JobState>(api, `${path}/exports/${id}`));
      return (await api.get(`/api${path}/exports/${id}/file`, { timeout: 0 })).body();
    },

    give,

    accept(groups: number[][]): Promise<void> {
      const commands: Command[] = [];
      for (let start = 0; start < groups.length; start += SETS_PER_EDIT) {
        commands.push({ type: "accept", level: "word", groups: groups.slice(start, start + SETS_PER_EDIT) });
      }
      return give(commands);
    },
  };
}

/** Starts an Etymon without word vectors, and ends it once `use` is done with a project of these dictionaries. */
export async function withProject<Value>(
  files: string[],
  use: (project: BenchProject, etymon: Workbench) => Promise<Value>,
) {
  const home = temporaryFolder();
  const etymon = new Workbench(home.path, await freePort(), { ETYMON_VECTORS: "none" });
  const api = await request.newContext({ baseURL: etymon.url });
  try {
    await etymon.start();
    return await use(await createProject(api, etymon.setupLink ?? "", files), etymon);
  } finally {
    await api.dispose();
    await etymon.stop();
    home.remove();
  }
}
