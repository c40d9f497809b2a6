import { InputError } from "@etymon/engine/input-error";
import { z } from "zod";
import type { Actor } from "../access/require-role";
import { db, type Transaction } from "../database/client";
import { REFUSALS } from "./messages";
import { type ReimportAddress, requireReimport } from "./require-reimport";

export const answerSchema = z.union([
  /** A candidate's number, 0 for none of them, or null to take the answer back. */
  z.object({ question: z.int32(), answer: z.int32().nullable() }),
  /** Takes the clear suggestion of every open question that has one, or takes all answers back. */
  z.object({ all: z.enum(["suggested", "open"]) }),
]);

export type Answer = z.infer<typeof answerSchema>;

async function answerOne(tx: Transaction, reimportId: string, number: number, answer: number | null) {
  const candidates = { array_contains: answer ? [answer] : [] };
  // An entry of the file continues only one old entry, so the question that had it is open again.
  if (answer) await tx.difference.updateMany({ where: { reimportId, answer }, data: { answer: null } });
  const { count } = await tx.difference.updateMany({ where: { reimportId, number, candidates }, data: { answer } });
  if (!count) throw new InputError(REFUSALS.noCandidate);
}

/** Says which of the file's entries old entries have become. */
export async function answerQuestions(actor: Actor, address: ReimportAddress, given: Answer): Promise<void> {
  const { id } = await requireReimport(actor, address);
  await db().$transaction(async (tx) => {
    const open = await tx.$executeRaw`
      SELECT FROM "Reimport" WHERE "id" = ${id}::uuid AND "appliedAt" IS NULL AND "status" IN ('done', 'failed') FOR UPDATE`;
    if (!open) throw new InputError(REFUSALS.movedOn);
    if ("question" in given) return answerOne(tx, id, given.question, given.answer);
    if (given.all === "open") {
      return tx.difference.updateMany({ where: { reimportId: id, answer: { not: null } }, data: { answer: null } });
    }
    await tx.$executeRaw`
      UPDATE "Difference" d SET "answer" = d."suggestion"
      WHERE d."reimportId" = ${id}::uuid AND d."answer" IS NULL AND d."suggestion" IS NOT NULL
        AND NOT EXISTS (SELECT FROM "Difference" o WHERE (o."reimportId", o."answer") = (d."reimportId", d."suggestion"))`;
  });
}
