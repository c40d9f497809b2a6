import { createProject, newProjectSchema } from "@etymon/server/projects/create-project";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const POST = route(async ({ actor, request }) =>
  createProject(actor, await readJson(request, newProjectSchema)),
);
