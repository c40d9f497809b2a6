import { cancelRun } from "@etymon/server/runs/cancel-run";
import { route } from "@/http/route";

export const POST = route<"projectId" | "runId">(({ actor, projectId, runId }) => cancelRun(actor, projectId, runId));
