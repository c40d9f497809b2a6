import type { Correction } from "@etymon/judgments/rows";
import type { Transaction } from "../database/client";
import { insertRows } from "../database/insert-rows";
import { makeRevision, spellingOf, textOf } from "../spelling/make-revision";

/** Gives an entry a new revision: what its source has, with the correction, if any is left, laid over it. */
export async function applyCorrection(
  tx: Transaction,
  projectId: string,
  entryId: number,
  correction: Correction | null,
) {
  const { revision: number, dictionary } = await tx.entry.update({
    where: { projectId_id: { projectId, id: entryId } },
    data: { revision: { increment: 1 } },
    include: { dictionary: true },
  });
  const source = await tx.revision.findFirstOrThrow({
    where: { projectId, entryId, corrected: false },
    orderBy: { number: "desc" },
  });
  const revision = makeRevision(textOf(source), correction, spellingOf(dictionary));
  await insertRows(tx, "Revision", [{ projectId, entryId, number, ...revision }]);
}
