import { changeRole, roleChangeSchema } from "@etymon/server/members/change-role";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const POST = route<"projectId" | "userId">(async ({ actor, projectId, userId, request }) =>
  changeRole(actor, projectId, userId, await readJson(request, roleChangeSchema)),
);
