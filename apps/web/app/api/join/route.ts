import { joinProject, linkSchema } from "@etymon/server/members/join-project";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const POST = route(async ({ actor, request }) => joinProject(actor, await readJson(request, linkSchema)));
