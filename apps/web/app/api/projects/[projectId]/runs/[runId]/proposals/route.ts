import { listProposals } from "@etymon/server/runs/list-proposals";
import { route } from "@/http/route";

export const GET = route<"projectId" | "runId">(({ actor, projectId, runId }) =>
  listProposals(actor, projectId, runId),
);
