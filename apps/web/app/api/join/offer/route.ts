import { linkSchema, readInvitation } from "@etymon/server/members/join-project";
import { readJson } from "@/http/request-body";
import { openRoute } from "@/http/route";

export const POST = openRoute(async (request) => readInvitation(await readJson(request, linkSchema)));
