import { advanceReimport, stepSchema } from "@etymon/server/reimports/advance-reimport";
import { getReimport } from "@etymon/server/reimports/get-reimport";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const GET = route<"projectId" | "reimportId">(({ actor, request, ...address }) => getReimport(actor, address));

export const POST = route<"projectId" | "reimportId">(async ({ actor, request, ...address }) =>
  advanceReimport(actor, address, await readJson(request, stepSchema)),
);
