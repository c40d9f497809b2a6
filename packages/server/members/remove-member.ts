import { NotFound } from "../access/errors";
import { type Actor, requireUuid } from "../access/require-role";
import { changingTeam } from "./changing-team";

/** An owner removes anyone, and anyone may leave. Their account stays, and with it their name on their judgments. */
export function removeMember(actor: Actor, projectId: string, userId: string) {
  return changingTeam(actor, projectId, userId === actor.id ? "viewer" : "owner", async (tx) => {
    const where = { projectId, userId: requireUuid(userId) };
    if (!(await tx.projectMember.deleteMany({ where })).count) throw new NotFound();
  });
}
