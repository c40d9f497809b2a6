import { getRespelling } from "@etymon/server/spelling/get-respelling";
import { route } from "@/http/route";

export const GET = route<"projectId" | "respellingId">(({ actor, projectId, respellingId }) =>
  getRespelling(actor, projectId, respellingId),
);
