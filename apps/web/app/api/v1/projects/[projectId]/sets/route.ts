import { listSets, setsQuerySchema } from "@etymon/server/api/list-sets";
import { readQuery } from "@/http/request-body";
import { tokenRoute } from "@/http/route";

export const GET = tokenRoute<"projectId">(({ actor, projectId, request }) =>
  listSets(actor, projectId, readQuery(request, setsQuerySchema)),
);
