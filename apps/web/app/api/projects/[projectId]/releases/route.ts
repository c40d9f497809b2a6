import { listReleases } from "@etymon/server/releases/list-releases";
import { releaseSchema, startRelease } from "@etymon/server/releases/start-release";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const GET = route<"projectId">(({ actor, projectId }) => listReleases(actor, projectId));

export const POST = route<"projectId">(async ({ actor, projectId, request }) =>
  startRelease(actor, projectId, await readJson(request, releaseSchema)),
);
