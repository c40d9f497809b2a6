import { getProject } from "@etymon/server/projects/get-project";
import { route } from "@/http/route";

export const GET = route<"projectId">(({ actor, projectId }) => getProject(actor, projectId));
