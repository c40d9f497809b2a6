import { getTeam } from "@etymon/server/members/get-team";
import { route } from "@/http/route";

export const GET = route<"projectId">(({ actor, projectId }) => getTeam(actor, projectId));
