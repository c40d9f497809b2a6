import { JUDGMENT_LEVELS } from "@etymon/judgments/rows";
import { z } from "zod";
import { type Actor, requireRole } from "../access/require-role";
import { db } from "../database/client";

export const levelChoiceSchema = z.object({ level: z.enum(JUDGMENT_LEVELS) });

/** Changes the level whose sets and run this person sees, and nobody else's. */
export async function chooseLevel(actor: Actor, projectId: string, { level }: z.infer<typeof levelChoiceSchema>) {
  await requireRole(actor, projectId, "viewer");
  await db().projectMember.update({ where: { projectId_userId: { projectId, userId: actor.id } }, data: { level } });
}
