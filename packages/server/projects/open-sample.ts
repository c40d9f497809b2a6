import { readFile } from "node:fs/promises";
import { readDictionary } from "@etymon/formats/read";
import type { Actor } from "../access/require-role";
import { db } from "../database/client";
import { storeReading } from "../imports/store-reading";
import { packagePath } from "../paths";
import { startRun } from "../runs/start-run";
import { createProject, type NewProject } from "./create-project";

const FILE_NAME = "polynesian.tsv";

/** Makes the person their own copy of the sample, under the given name, and starts its first run. */
export async function openSample(actor: Actor, naming: NewProject): Promise<{ id: string }> {
  const reading = await readDictionary({
    name: FILE_NAME,
    bytes: await readFile(packagePath("public", "samples", FILE_NAME)),
  });
  const { id: projectId } = await createProject(actor, naming);
  await db().$transaction(async (tx) => {
    const { id } = await tx.import.create({
      data: { projectId, authorId: actor.id, fileName: FILE_NAME, options: {}, status: "done" },
    });
    await storeReading(tx, { id, projectId, authorId: actor.id, name: FILE_NAME, options: {} }, reading);
  });
  await startRun(actor, projectId, { method: "auto", level: "root", seed: 1 });
  return { id: projectId };
}
