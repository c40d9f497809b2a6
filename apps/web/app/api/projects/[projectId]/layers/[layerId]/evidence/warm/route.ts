import { warmEvidence } from "@etymon/server/evidence/consult";
import { viewSchema } from "@etymon/server/evidence/questions";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const POST = route<"projectId" | "layerId">(async ({ actor, projectId, layerId, request }) =>
  warmEvidence(actor, { projectId, layerId }, await readJson(request, viewSchema)),
);
