import { exportSchema, startExport } from "@etymon/server/exports/start-export";
import { readJson } from "@/http/request-body";
import { tokenRoute } from "@/http/route";

export const POST = tokenRoute<"projectId">(async ({ actor, projectId, request }) =>
  startExport(actor, projectId, await readJson(request, exportSchema.strict())),
);
