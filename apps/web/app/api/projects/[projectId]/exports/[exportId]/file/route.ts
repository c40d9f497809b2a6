import { downloadExport } from "@etymon/server/exports/get-export";
import { attachment } from "@/http/attachment";
import { route } from "@/http/route";

export const GET = route<"projectId" | "exportId">(async ({ actor, projectId, exportId }) =>
  attachment(await downloadExport(actor, projectId, exportId)),
);
