import { downloadReport, reportQuerySchema } from "@etymon/server/imports/get-report";
import { attachment } from "@/http/attachment";
import { readQuery } from "@/http/request-body";
import { route } from "@/http/route";

export const GET = route<"projectId" | "importId">(async ({ actor, projectId, importId, request }) => {
  const { locale } = readQuery(request, reportQuerySchema);
  const { name, chunks } = await downloadReport(actor, projectId, importId, locale);
  return attachment({ name, mediaType: "text/csv; charset=utf-8", chunks });
});
