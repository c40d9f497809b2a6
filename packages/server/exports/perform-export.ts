import { type NativeRow, uniqueIds, writeNativeTable } from "@etymon/formats/native/write";
import { joinSenses } from "@etymon/formats/senses";
import type { Judgments } from "@etymon/judgments/judgments";
import { entryOf } from "@etymon/judgments/member";
import { type JudgmentLevel, membershipId } from "@etymon/judgments/rows";
import { db, pool } from "../database/client";
import { currentSharedLayer } from "../layers/layer-cache";
import { readEntries } from "../lexicon/read-entries";
import { UNFINISHED } from "../queue/stored-jobs";

/** The certain members of each accepted set that has two or more, in the order of their first entries. */
function acceptedSets(judgments: Judgments, level: JudgmentLevel): number[][] {
  const isCertain = (id: string) => judgments.rows.memberships.get(id)?.status === "certain";
  return [...judgments.rows.sets.values()]
    .filter((set) => set.level === level)
    .map(({ id }) => judgments.membersOf(id).filter((member) => isCertain(membershipId(id, member))))
    .filter((members) => members.length > 1)
    .map((members) => members.map(entryOf))
    .sort((a, b) => a[0] - b[0]);
}

/** Writes the accepted sets as the native table. Words that nobody has judged are left out. */
export async function performExport(exportId: string): Promise<void> {
  const job = await db().export.findFirst({ where: { id: exportId, status: UNFINISHED } });
  if (!job) return;
  const sets = acceptedSets((await currentSharedLayer(job.projectId)).judgments, job.level);
  const entries = await readEntries(job.projectId);
  // IDs are chosen over all entries, as `etymon detect` chooses them, so that the two tables join.
  const ids = uniqueIds(entries.map(({ sourceKey }) => ({ key: sourceKey })));
  const indexOf = new Map(entries.map(({ id }, index) => [id, index]));
  const rows = sets.flatMap((members, set) =>
    members
      .flatMap((id) => indexOf.get(id) ?? [])
      .map((index): NativeRow => {
        const { language, form, segments, senses } = entries[index];
        return { id: ids[index], language, form, segments, gloss: joinSenses(senses), cogid: set + 1 };
      }),
  );
  await pool().query(`UPDATE "Export" SET "status" = 'done', "bytes" = $2 WHERE "id" = $1 AND "status" = ANY($3)`, [
    exportId,
    Buffer.from(writeNativeTable(rows)),
    UNFINISHED.in,
  ]);
}
