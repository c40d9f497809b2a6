import { getRun } from "@etymon/server/runs/get-run";
import { tokenRoute } from "@/http/route";

export const GET = tokenRoute<"projectId" | "runId">(({ actor, projectId, runId }) => getRun(actor, projectId, runId));
