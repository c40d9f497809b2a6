import { listProjects } from "@etymon/server/projects/list-projects";
import { tokenRoute } from "@/http/route";

export const GET = tokenRoute(({ actor }) => listProjects(actor));
