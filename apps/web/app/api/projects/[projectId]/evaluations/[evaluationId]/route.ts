import { getEvaluation } from "@etymon/server/evaluation/get-evaluation";
import { route } from "@/http/route";

export const GET = route<"projectId" | "evaluationId">(({ actor, projectId, evaluationId }) =>
  getEvaluation(actor, projectId, evaluationId),
);
