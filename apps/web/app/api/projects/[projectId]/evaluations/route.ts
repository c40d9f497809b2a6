import { evaluationSchema, startEvaluation } from "@etymon/server/evaluation/start-evaluation";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const POST = route<"projectId">(async ({ actor, projectId, request }) =>
  startEvaluation(actor, projectId, await readJson(request, evaluationSchema)),
);
