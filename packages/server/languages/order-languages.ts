import { MAX_LANGUAGES } from "@etymon/formats/limits";
import { z } from "zod";
import type { Actor } from "../access/require-role";
import { editingLanguages } from "./editing-languages";

export const orderSchema = z.object({ ids: z.array(z.int32()).max(MAX_LANGUAGES) });

/** Puts the named languages in this order. Any that a colleague has added meanwhile follow them. */
export function orderLanguages(actor: Actor, projectId: string, { ids }: z.infer<typeof orderSchema>) {
  return editingLanguages(actor, projectId, async (tx, languages) => {
    const order = [...new Set([...ids, ...languages.map((language) => language.id)])];
    await tx.$executeRaw`
      UPDATE "Language" SET "position" = array_position(${order}::int[], "id") WHERE "projectId" = ${projectId}::uuid`;
  });
}
