import { getExport } from "@etymon/server/exports/get-export";
import { route } from "@/http/route";

export const GET = route<"projectId" | "exportId">(({ actor, projectId, exportId }) =>
  getExport(actor, projectId, exportId),
);
