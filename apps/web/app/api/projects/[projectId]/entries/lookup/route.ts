import { entryIdsSchema, getEntries } from "@etymon/server/lexicon/get-entries";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const POST = route<"projectId">(async ({ actor, projectId, request }) =>
  getEntries(actor, projectId, (await readJson(request, entryIdsSchema)).ids),
);
