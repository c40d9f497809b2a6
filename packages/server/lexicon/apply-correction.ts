import { segmentCorrectedForm } from "@etymon/engine/sounds/segment-corrected-form";
import { cleanText } from "@etymon/formats/text";
import type { Correction } from "@etymon/judgments/rows";
import type { Transaction } from "../database/client";
import { insertRows } from "../database/insert-rows";
import { searchKeys } from "./search-keys";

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
  const form = cleanText(correction?.form ?? source.form);
  const senses = (correction?.senses ?? source.senses).map(cleanText);
  const revision = { ...source, number, corrected: correction !== null, form, senses };
  if (form !== source.form) Object.assign(revision, segmentCorrectedForm(form, dictionary.profile));
  await insertRows(tx, "Revision", [{ ...revision, ...searchKeys(revision) }]);
}
