import { getExport } from "@etymon/server/exports/get-export";
import { tokenRoute } from "@/http/route";

export const GET = tokenRoute<"projectId" | "exportId">(({ actor, projectId, exportId }) =>
  getExport(actor, projectId, exportId),
);
