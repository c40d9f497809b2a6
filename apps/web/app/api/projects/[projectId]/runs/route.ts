import { listRuns } from "@etymon/server/runs/list-runs";
import { settingsSchema, startRun } from "@etymon/server/runs/start-run";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const GET = route<"projectId">(({ actor, projectId }) => listRuns(actor, projectId));

export const POST = route<"projectId">(async ({ actor, projectId, request }) =>
  startRun(actor, projectId, await readJson(request, settingsSchema)),
);
