// People, projects and edits for database tests, made through the use cases.
import { readFileSync } from "node:fs";
import { Replica } from "@etymon/judgments/log/replica";
import { db } from "../database/client";
import { performImport } from "../imports/perform-import";
import { startImport } from "../imports/start-import";
import { openLayer } from "../layers/open-layer";
import { syncLayer } from "../layers/sync-layer";
import { packagePath } from "../paths";
import { createProject } from "../projects/create-project";
import { getProject } from "../projects/get-project";
import { openWorker } from "../queue/backend";
import { performRun } from "../runs/perform-run";
import { performUnit } from "../runs/perform-unit";
import { settingsSchema, startRun } from "../runs/start-run";

export const SAMPLE = readFileSync(packagePath("public", "samples", "polynesian.tsv"), "utf8");

export async function person(name = "Owner") {
  const { id } = await db().user.create({ data: { name, email: `${crypto.randomUUID()}@example.org` } });
  return { id, name };
}

export async function member(projectId: string, role, name = role) {
  const actor = await person(name);
  await db().projectMember.create({ data: { projectId, userId: actor.id, role } });
  return actor;
}

export async function importText(
  actor,
  projectId: string,
  text: string | Uint8Array,
  name = "words.tsv",
  options = {},
) {
  const { id } = await startImport(actor, projectId, { name, options, bytes: Buffer.from(text) });
  await performImport(id);
  return id;
}

/** A new owner's project with a table imported. Entry IDs are its row numbers. */
export async function projectWith(text = SAMPLE) {
  const owner = await person();
  const { id: projectId } = await createProject(owner, { name: "Test" });
  await importText(owner, projectId, text);
  return { owner, projectId, layerId: (await getProject(owner, projectId)).layerId };
}

/** Does the queue's units in this process while `work` runs. */
export async function withUnitWorker(work, perform = performUnit) {
  const worker = openWorker("unit", (job) => perform(job.data), {});
  try {
    return await work();
  } finally {
    await worker.close();
  }
}

export async function finishedRun(actor, projectId: string, settings = {}) {
  const { id } = await startRun(actor, projectId, settingsSchema.parse({ method: "baseline", ...settings }));
  await withUnitWorker(() => performRun(id));
  return id;
}

/** A person's open tab: `queue` shows an edit, `sync` sends what waits and gives the refusals, `give` does both. */
export async function openTab(actor, { projectId, layerId }) {
  const address = { projectId, layerId };
  const replica = new Replica(await openLayer(actor, address), actor.id);
  function queue(input) {
    const [commandId, command] = [crypto.randomUUID(), input.type === "revert" ? input : { level: "word", ...input }];
    const edit = { commandId, command, diff: replica.decide(commandId, command).diff ?? [], seen: replica.sequence };
    replica.queue(edit);
    return edit;
  }
  async function sync() {
    const edits = [...replica.outbox];
    const { refusals, changes } = await syncLayer(actor, address, { since: replica.sequence, edits });
    replica.receive(
      changes,
      edits.map((edit) => edit.commandId),
    );
    return Object.values(refusals);
  }
  return {
    replica,
    queue,
    sync,
    give: (input) => queue(input) && sync(),
    undo: () => queue({ type: "revert", intent: "undo", commandId: replica.next("undo")!.commandId }) && sync(),
  };
}
