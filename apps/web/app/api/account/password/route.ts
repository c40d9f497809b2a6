import { findSessionId } from "@etymon/server/accounts/auth";
import { changePassword, passwordChangeSchema } from "@etymon/server/accounts/change-password";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const POST = route(async ({ actor, request }) =>
  changePassword(actor, await readJson(request, passwordChangeSchema), await findSessionId(request.headers)),
);
