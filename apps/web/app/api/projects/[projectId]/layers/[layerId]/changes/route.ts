import { historyQuerySchema, listChanges } from "@etymon/server/history/list-changes";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const POST = route<"projectId" | "layerId">(async ({ actor, projectId, layerId, request }) =>
  listChanges(actor, { projectId, layerId }, await readJson(request, historyQuerySchema)),
);
