import { removeGold } from "@etymon/server/evaluation/golds";
import { route } from "@/http/route";

export const POST = route<"projectId" | "goldId">(({ actor, projectId, goldId }) =>
  removeGold(actor, projectId, goldId),
);
