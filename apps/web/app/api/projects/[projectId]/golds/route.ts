import { addGold, listGolds } from "@etymon/server/evaluation/golds";
import { readUpload } from "@/http/read-upload";
import { route } from "@/http/route";

export const GET = route<"projectId">(({ actor, projectId }) => listGolds(actor, projectId));

export const POST = route<"projectId">(async ({ actor, projectId, request }) =>
  addGold(actor, projectId, await readUpload(request)),
);
