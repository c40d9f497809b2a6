import { previewUpload } from "@etymon/server/imports/preview-upload";
import { readUpload } from "@/http/read-upload";
import { route } from "@/http/route";

export const POST = route<"projectId">(async ({ actor, projectId, request }) =>
  previewUpload(actor, projectId, await readUpload(request)),
);
