import { InputError } from "@etymon/engine/input-error";
import { checkSettings } from "@etymon/engine/pipeline/detect";
import {
  atLevel,
  CLUSTERINGS,
  CUTTINGS,
  levelOf,
  METHODS,
  SCOPES,
  type Settings,
  scopeOf,
} from "@etymon/engine/pipeline/settings";
import { MAX_RUNS } from "@etymon/engine/wordlists/defaults";
import { JUDGMENT_LEVELS } from "@etymon/judgments/rows";
import { z } from "zod";
import { type Actor, requireRole } from "../access/require-role";
import { db } from "../database/client";
import { toJson } from "../database/json";
import { lockProject } from "../projects/lock-project";
import { dispatch } from "../queue/enqueue";
import { UNFINISHED } from "../queue/stored-jobs";

export const settingsSchema = z
  .strictObject({
    method: z.enum(METHODS).default("auto"),
    level: z.enum(JUDGMENT_LEVELS).default("word"),
    scope: z.enum(SCOPES).optional(),
    grow: z.boolean().optional(),
    cuts: z.enum(CUTTINGS).optional(),
    cluster: z.enum(CLUSTERINGS).optional(),
    runs: z.int().min(1).max(MAX_RUNS).optional(),
    threshold: z.number().min(0).max(1).optional(),
    onePerLanguage: z.boolean().optional(),
    glossLanguage: z
      .string()
      .regex(/^[a-z]{2,3}$/)
      .optional(),
    seed: z.int32().nonnegative().default(1),
  })
  .transform(({ level, ...chosen }): Settings => ({ ...chosen, ...atLevel(level) }));

export async function startRun(actor: Actor, projectId: string, settings: Settings): Promise<{ id: string }> {
  await requireRole(actor, projectId, "curator");
  checkSettings(settings);
  return queueRun({ projectId, authorId: actor.id, refresh: Boolean(settings.grow) }, settings);
}

/** Stores a run and queues it. A project has one unfinished run at a time. */
export async function queueRun(fields: { projectId: string; authorId: string; refresh: boolean }, settings: Settings) {
  const { projectId } = fields;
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
    const wordlist = dictionaries === 0;
    const stored: Settings = { ...settings, wordlist, scope: scopeOf(settings, wordlist) };
    return tx.run.create({
      data: { ...fields, level: levelOf(settings), settings: toJson(stored) },
      select: { id: true },
    });
  });
  dispatch("run", run.id);
  return run;
}
