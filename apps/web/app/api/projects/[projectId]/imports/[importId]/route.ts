import { getImport } from "@etymon/server/imports/get-import";
import { undoImport, undoingSchema } from "@etymon/server/imports/undo-import";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const GET = route<"projectId" | "importId">(({ actor, projectId, importId }) =>
  getImport(actor, projectId, importId),
);

export const POST = route<"projectId" | "importId">(async ({ actor, projectId, importId, request }) =>
  undoImport(actor, projectId, importId, await readJson(request, undoingSchema)),
);
