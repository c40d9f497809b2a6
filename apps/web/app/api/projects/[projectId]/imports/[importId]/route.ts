import { getImport } from "@etymon/server/imports/get-import";
import { route } from "@/http/route";

export const GET = route<"projectId" | "importId">(({ actor, projectId, importId }) =>
  getImport(actor, projectId, importId),
);
