import { InputError } from "@etymon/engine/input-error";
import { z } from "zod";
import type { Actor } from "../access/require-role";
import { db } from "../database/client";
import { Prisma } from "../database/generated/client";
import { dispatch } from "../queue/enqueue";
import { UNFINISHED } from "../queue/stored-jobs";
import { REFUSALS } from "./messages";
import { targetsSchema } from "./outline";
import { type ReimportAddress, requireReimport } from "./require-reimport";

export const stepSchema = z.object({
  step: z.enum(["compare", "apply", "undo", "discard"]),
  /** For a new comparison. Answers that still fit are kept. */
  targets: targetsSchema.optional(),
});

export type StepRequest = z.infer<typeof stepSchema>;

const PRECONDITIONS = {
  compare: { appliedAt: null },
  discard: { appliedAt: null },
  apply: { appliedAt: null, outline: { not: Prisma.DbNull } },
  undo: { appliedAt: { not: null }, undoneAt: null },
} satisfies Record<string, Prisma.ReimportWhereInput>;

/** Queues a re-import's next step, or throws away one that was never applied. */
export async function advanceReimport(actor: Actor, address: ReimportAddress, { step, targets }: StepRequest) {
  const { id } = await requireReimport(actor, address);
  const where = { id, NOT: { status: UNFINISHED }, ...PRECONDITIONS[step] };
  const afresh = step === "compare" && { targets, outline: Prisma.DbNull };
  const { count } =
    step === "discard"
      ? await db().reimport.deleteMany({ where })
      : await db().reimport.updateMany({
          where,
          data: { step, status: "queued", error: Prisma.DbNull, authorId: actor.id, ...afresh },
        });
  if (!count) throw new InputError(REFUSALS.movedOn);
  if (step !== "discard") dispatch("reimport", id);
}
