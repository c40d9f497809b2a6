import { newAccountSchema } from "@etymon/server/accounts/create-account";
import { createFirstAccount } from "@etymon/server/accounts/create-first-account";
import { readJson } from "@/http/request-body";
import { openRoute } from "@/http/route";

export const POST = openRoute(async (request) => createFirstAccount(await readJson(request, newAccountSchema)));
