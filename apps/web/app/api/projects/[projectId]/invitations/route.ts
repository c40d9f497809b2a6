import { invitationSchema, invite } from "@etymon/server/members/invite";
import { readJson } from "@/http/request-body";
import { route } from "@/http/route";

export const POST = route<"projectId">(async ({ actor, projectId, request }) =>
  invite(actor, projectId, await readJson(request, invitationSchema)),
);
