import { listSets, setsQuerySchema } from "@etymon/server/tokens/list-sets";
import { readQuery } from "@/http/request-body";
import { tokenRoute } from "@/http/route";

export const GET = tokenRoute<"projectId">(({ actor, projectId, request }) =>
  listSets(actor, projectId, readQuery(request, setsQuerySchema)),
);
