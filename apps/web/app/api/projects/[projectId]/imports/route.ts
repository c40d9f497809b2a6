import { listImports } from "@etymon/server/imports/list-imports";
import { startImport } from "@etymon/server/imports/start-import";
import { readUpload } from "@/http/read-upload";
import { route } from "@/http/route";

export const GET = route<"projectId">(({ actor, projectId }) => listImports(actor, projectId));

export const POST = route<"projectId">(async ({ actor, projectId, request }) =>
  startImport(actor, projectId, await readUpload(request)),
);
