import { getChange } from "@etymon/server/history/get-change";
import { route } from "@/http/route";

export const GET = route<"projectId" | "layerId" | "sequence">(({ actor, projectId, layerId, sequence }) =>
  getChange(actor, { projectId, layerId }, Number(sequence)),
);
