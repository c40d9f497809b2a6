import { listProposedSets, pageSchema } from "@etymon/server/api/list-sets";
import { readQuery } from "@/http/request-body";
import { tokenRoute } from "@/http/route";

export const GET = tokenRoute<"projectId" | "runId">(({ actor, projectId, runId, request }) =>
  listProposedSets(actor, projectId, runId, readQuery(request, pageSchema)),
);
