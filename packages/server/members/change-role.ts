import { z } from "zod";
import { NotFound } from "../access/errors";
import { type Actor, requireUuid } from "../access/require-role";
import { changingTeam, roleSchema } from "./changing-team";

export const roleChangeSchema = z.object({ role: roleSchema });

export function changeRole(
  actor: Actor,
  projectId: string,
  userId: string,
  { role }: z.infer<typeof roleChangeSchema>,
) {
  return changingTeam(actor, projectId, "owner", async (tx) => {
    const where = { projectId, userId: requireUuid(userId) };
    if (!(await tx.projectMember.updateMany({ where, data: { role } })).count) throw new NotFound();
  });
}
