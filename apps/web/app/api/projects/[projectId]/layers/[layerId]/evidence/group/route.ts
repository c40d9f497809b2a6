import { examineGroup } from "@etymon/server/evidence/consult";
import { groupQuestionSchema } from "@etymon/server/evidence/questions";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const POST = route<"projectId" | "layerId">(async ({ actor, projectId, layerId, request }) =>
  examineGroup(actor, { projectId, layerId }, await readJson(request, groupQuestionSchema)),
);
