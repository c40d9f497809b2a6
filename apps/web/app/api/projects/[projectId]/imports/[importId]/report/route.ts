import { getReport, reportQuerySchema } from "@etymon/server/imports/get-report";
import { route } from "@/http/route";

export const GET = route<"projectId" | "importId">(({ actor, projectId, importId, request }) => {
  const { from } = reportQuerySchema.parse(Object.fromEntries(new URL(request.url).searchParams));
  return getReport(actor, projectId, importId, from);
});
