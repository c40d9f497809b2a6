import { z } from "zod";
import { db } from "../database/client";
import type { Role } from "../database/generated/enums";
import { Forbidden, NotFound } from "./errors";

/** A signed-in person. */
export interface Actor {
  id: string;
  name: string;
}

/** Each role may do all that those before it may. */
const RANKS: Role[] = ["viewer", "annotator", "curator", "owner"];

export const isAtLeast = (role: Role, least: Role) => RANKS.indexOf(role) >= RANKS.indexOf(least);

/** IDs come from addresses, and PostgreSQL fails on a malformed UUID instead of finding nothing. */
export function requireUuid(id: string): string {
  if (!z.guid().safeParse(id).success) throw new NotFound();
  return id;
}

/** Lets through a member of the project with at least this role. To anyone else the project does not exist. */
export async function requireRole(actor: Actor, projectId: string, least: Role): Promise<Role> {
  const member = await db().projectMember.findUnique({
    where: { projectId_userId: { projectId: requireUuid(projectId), userId: actor.id } },
  });
  if (!member) throw new NotFound();
  if (!isAtLeast(member.role, least)) throw new Forbidden();
  return member.role;
}
