import { z } from "zod";
import { Conflict, Forbidden } from "../access/errors";
import { type Actor, isAtLeast, requireRole } from "../access/require-role";
import { db, type Transaction } from "../database/client";
import { Role } from "../database/generated/enums";

export const roleSchema = z.enum(Role);

/**
 * Makes one change to a project's team at a time. Afterwards the project still has an owner, and nobody who has ceased
 * to be one has a link out with which to come back.
 */
export async function changingTeam<Value>(
  actor: Actor,
  projectId: string,
  least: Role,
  change: (tx: Transaction) => Promise<Value>,
): Promise<Value> {
  await requireRole(actor, projectId, least);
  return db().$transaction(async (tx) => {
    // Not the project's row, which an import holds for as long as it takes.
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${projectId}::uuid::text, 0))`;
    const now = await tx.projectMember.findFirst({ where: { projectId, userId: actor.id } });
    if (!now || !isAtLeast(now.role, least)) throw new Forbidden();

    const value = await change(tx);
    const owners = await tx.projectMember.findMany({ where: { projectId, role: "owner" } });
    if (!owners.length) throw new Conflict("A project must keep an owner. Make someone else an owner first.");
    await tx.invitation.deleteMany({ where: { projectId, inviterId: { notIn: owners.map(({ userId }) => userId) } } });
    return value;
  });
}
