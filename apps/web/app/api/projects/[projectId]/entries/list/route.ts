import { listEntries, listingSchema } from "@etymon/server/lexicon/list-entries";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const POST = route<"projectId">(async ({ actor, projectId, request }) =>
  listEntries(actor, projectId, await readJson(request, listingSchema)),
);
