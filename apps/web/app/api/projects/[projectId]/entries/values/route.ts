import { listValues, valuesSchema } from "@etymon/server/lexicon/list-values";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const POST = route<"projectId">(async ({ actor, projectId, request }) =>
  listValues(actor, projectId, (await readJson(request, valuesSchema)).of),
);
