import { createToken, listTokens, newTokenSchema } from "@etymon/server/accounts/tokens";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const GET = route(({ actor }) => listTokens(actor));

export const POST = route(async ({ actor, request }) => createToken(actor, await readJson(request, newTokenSchema)));
