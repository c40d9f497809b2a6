import { revokeInvitation } from "@etymon/server/members/invite";
import { route } from "@/http/route";

export const POST = route<"projectId" | "invitationId">(({ actor, projectId, invitationId }) =>
  revokeInvitation(actor, projectId, invitationId),
);
