import { newAccountSchema } from "@etymon/server/accounts/create-account";
import { joinWithNewAccount } from "@etymon/server/members/join-project";
import { readJson } from "@/http/request-body";
import { openRoute } from "@/http/route";

export const POST = openRoute(async (request) => joinWithNewAccount(await readJson(request, newAccountSchema)));
