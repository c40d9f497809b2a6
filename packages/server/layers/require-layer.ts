import { NotFound } from "../access/errors";
import { type Actor, requireRole, requireUuid } from "../access/require-role";
import { db } from "../database/client";
import type { Role } from "../database/generated/enums";

export interface LayerAddress {
  projectId: string;
  layerId: string;
}

/** Lets through a member of the project who may open this layer of it. */
export async function requireLayer(actor: Actor, { projectId, layerId }: LayerAddress, least: Role): Promise<Role> {
  const role = await requireRole(actor, projectId, least);
  if (!(await db().layer.count({ where: { id: requireUuid(layerId), projectId, shared: true } }))) throw new NotFound();
  return role;
}
