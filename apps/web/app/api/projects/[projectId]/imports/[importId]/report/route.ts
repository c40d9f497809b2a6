import { getReport, reportQuerySchema } from "@etymon/server/imports/get-report";
import { readQuery } from "@/http/request-body";
import { route } from "@/http/route";

export const GET = route<"projectId" | "importId">(({ actor, projectId, importId, request }) => {
  const { from } = readQuery(request, reportQuerySchema);
  return getReport(actor, projectId, importId, from);
});
