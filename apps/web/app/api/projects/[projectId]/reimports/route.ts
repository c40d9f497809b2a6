import { listReimports } from "@etymon/server/reimports/list-reimports";
import { targetsSchema } from "@etymon/server/reimports/outline";
import { startReimport } from "@etymon/server/reimports/start-reimport";
import { readUpload } from "@/http/read-upload";
import { parseJson } from "@/http/request-body";
import { route } from "@/http/route";

export const GET = route<"projectId">(({ actor, projectId }) => listReimports(actor, projectId));

export const POST = route<"projectId">(async ({ actor, projectId, request }) => {
  const targets = parseJson(new URL(request.url).searchParams.get("targets") ?? "{}", targetsSchema);
  return startReimport(actor, projectId, await readUpload(request), targets);
});
