import { downloadExport } from "@etymon/server/exports/get-export";
import { attachment } from "@/http/attachment";
import { tokenRoute } from "@/http/route";

export const GET = tokenRoute<"projectId" | "exportId">(async ({ actor, projectId, exportId }) =>
  attachment(await downloadExport(actor, projectId, exportId)),
);
