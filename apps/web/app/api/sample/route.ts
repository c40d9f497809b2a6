import { newProjectSchema } from "@etymon/server/projects/create-project";
import { openSample } from "@etymon/server/projects/open-sample";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const POST = route(async ({ actor, request }) => openSample(actor, await readJson(request, newProjectSchema)));
