import { searchEntries, searchSchema } from "@etymon/server/lexicon/search-entries";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const POST = route<"projectId">(async ({ actor, projectId, request }) =>
  searchEntries(actor, projectId, await readJson(request, searchSchema)),
);
