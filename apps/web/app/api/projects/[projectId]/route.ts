import { newProjectSchema } from "@etymon/server/projects/create-project";
import { getProject } from "@etymon/server/projects/get-project";
import { renameProject } from "@etymon/server/projects/rename-project";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const GET = route<"projectId">(({ actor, projectId }) => getProject(actor, projectId));

export const POST = route<"projectId">(async ({ actor, projectId, request }) =>
  renameProject(actor, projectId, await readJson(request, newProjectSchema)),
);
