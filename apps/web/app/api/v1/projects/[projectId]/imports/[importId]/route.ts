import { getImport } from "@etymon/server/imports/get-import";
import { tokenRoute } from "@/http/route";

export const GET = tokenRoute<"projectId" | "importId">(({ actor, projectId, importId }) =>
  getImport(actor, projectId, importId),
);
