import { InputError } from "@etymon/engine/input-error";
import { LEVELS, METHODS, SCOPES, type Settings, scopeOf } from "@etymon/engine/pipeline/settings";
import { z } from "zod";
import { type Actor, requireRole } from "../access/require-role";
import { db } from "../database/client";
import { toJson } from "../database/json";
import { lockProject } from "../projects/lock-project";
import { dispatch } from "../queue/enqueue";
import { UNFINISHED } from "../queue/stored-jobs";

export const settingsSchema = z.object({
  method: z.enum(METHODS).default("auto"),
  level: z.enum(LEVELS).default("word"),
  scope: z.enum(SCOPES).optional(),
  threshold: z.number().min(0).max(1).optional(),
  onePerLanguage: z.boolean().optional(),
  glossLanguage: z
    .string()
    .regex(/^[a-z]{2,3}$/)
    .optional(),
  seed: z.int32().nonnegative().default(1),
}) satisfies z.ZodType<Settings>;

/** Stores a run and queues it. A project has one unfinished run at a time. */
export async function startRun(actor: Actor, projectId: string, settings: Settings): Promise<{ id: string }> {
  await requireRole(actor, projectId, "curator");
  const run = await db().$transaction(async (tx) => {
    await lockProject(tx, projectId);
    if ((await tx.language.count({ where: { projectId, leftOut: false, dictionaries: { some: {} } } })) < 2) {
      throw new InputError({
        en: "Cognates are found between languages: a run needs dictionaries of at least two.",
        es: "Los cognados se buscan entre lenguas: hacen falta diccionarios de al menos dos.",
      });
    }
    if (await tx.run.count({ where: { projectId, status: UNFINISHED } })) {
      throw new InputError({
        en: "A run is already under way in this project. Wait for it, or cancel it.",
        es: "Ya hay una búsqueda en curso en este proyecto. Espere a que termine, o cancélela.",
      });
    }
    const dictionaries = await tx.dictionary.count({
      where: { wordlist: false, language: { projectId, leftOut: false } },
    });
    const scope = scopeOf(settings, dictionaries === 0);
    return tx.run.create({
      data: { projectId, authorId: actor.id, level: settings.level, settings: toJson({ ...settings, scope }) },
      select: { id: true },
    });
  });
  dispatch("run", run.id);
  return run;
}
