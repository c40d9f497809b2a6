import { stat } from "node:fs/promises";
import { join } from "node:path";
import { disconnect } from "@etymon/server/database/client";
import { withConnection } from "@etymon/server/database/with-connection";
import { purgeProjects } from "@etymon/server/projects/purge-projects";
import { createDatabase } from "@etymon/server/testing/temporary-postgres";
import type { Benchmark } from "../support/bench";
import { COST_HEADER, costCells, measureEtymon } from "../support/measure";
import { buildWorkbench, generate } from "../support/prepare";
import type { Table } from "../support/table";
import { withProject } from "../workbench/project";

/** In a database that has no worker. */
async function timeErasing(databaseUrl: string, projectId: string): Promise<number> {
  const expire = `UPDATE "Project" SET "deletedAt" = 'epoch' WHERE "id" = $1`;
  await withConnection(databaseUrl, (client) => client.query(expire, [projectId]));
  process.env.DATABASE_URL = databaseUrl;
  const start = performance.now();
  await purgeProjects().finally(disconnect);
  delete process.env.DATABASE_URL;
  return (performance.now() - start) / 1000;
}

export const backupSpeed: Benchmark = async ({ scratch }) => {
  await buildWorkbench();
  const files = await generate(scratch);
  const backup = join(scratch, "backup.etymon.zip");
  return withProject(files, async (project, etymon) => {
    const proposals = await project.proposals((await project.run()).id);
    await project.accept(proposals.map(({ members }) => members.map(Number)));
    const [inUse, empty] = [etymon.databaseUrl, (await createDatabase(etymon.databaseUrl)).url];
    const rows: Table["rows"] = [];
    for (const [action, DATABASE_URL, ...command] of [
      ["Back up", inUse, "backup", backup],
      ["Restore into an empty database", empty, "restore", backup],
      ["Restore the project beside itself", empty, "restore", backup, "--project", project.id],
    ]) {
      rows.push([action, ...costCells(await measureEtymon(command, { DATABASE_URL }))]);
    }
    const [megabytes, erasing] = [(await stat(backup)).size / 1e6, await timeErasing(empty, project.id)];
    return [
      {
        title: `Backups of the stand-in dictionaries, with a run and ${proposals.length.toLocaleString("en")} accepted sets`,
        header: ["Command", ...COST_HEADER],
        rows,
        note: `The file has ${megabytes.toFixed(1)} MB. Erasing the project takes ${erasing.toFixed(1)} s. CPU and memory leave out PostgreSQL's.`,
      },
    ];
  });
};
