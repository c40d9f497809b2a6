import { removeMember } from "@etymon/server/members/remove-member";
import { route } from "@/http/route";

export const POST = route<"projectId" | "userId">(({ actor, projectId, userId }) =>
  removeMember(actor, projectId, userId),
);
