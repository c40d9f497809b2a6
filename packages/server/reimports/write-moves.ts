import { sumBy } from "@etymon/engine/basics/arithmetic";
import { refuseOnErrors } from "@etymon/formats/problems";
import type { EntryChange } from "@etymon/judgments/imports/follow-entries";
import type { Transaction } from "../database/client";
import type { Reimport } from "../database/generated/client";
import { insertRows } from "../database/insert-rows";
import { limitsPassed } from "../imports/obstacles";
import type { LockedLayer } from "../layers/append-change";
import { makeRevision, spellingOf } from "../spelling/make-revision";
import { dictionariesOf } from "./outline";
import type { Difference, Move } from "./plan";
import { contentOf, type SourceState } from "./source-state";

export type StoredDifference = Difference & { dictionaryId: number };
type Moves = Move<StoredDifference>[];

const BATCH = 10_000;

/** Gives IDs to the entries that are added, and records them, so that an undo finds them. */
async function numberAdded(tx: Transaction, { id, projectId }: Pick<Reimport, "id" | "projectId">, moves: Moves) {
  const added = moves.flatMap(({ difference, from }) => (from ? [] : difference));
  if (!added.length) return;
  const data = { lastEntryId: { increment: added.length } };
  const { lastEntryId } = await tx.project.update({ where: { id: projectId }, data });
  const taken = lastEntryId - added.length;
  for (const [i, difference] of added.entries()) difference.entryId = taken + i + 1;
  await tx.$executeRaw`
    UPDATE "Difference" d SET "entryId" = ${taken}::int + added."place"
    FROM unnest(${added.map(({ number }) => number)}::int[]) WITH ORDINALITY added("number", "place")
    WHERE d."reimportId" = ${id}::uuid AND d."number" = added."number"`;
}

async function readRevisionNumbers(tx: Transaction, projectId: string, moves: Moves) {
  const rows = await tx.$queryRaw<{ id: number; revision: number }[]>`
    SELECT "id", "revision" FROM "Entry"
    WHERE "projectId" = ${projectId}::uuid AND "id" = ANY(${moves.map(({ difference }) => difference.entryId)}::int[])`;
  return new Map(rows.map(({ id, revision }) => [id, revision]));
}

/**
 * Adds, rewrites, retires and brings back entries, and gives the changes that judgments must follow. An entry whose text
 * changes gets a revision with the source's text, and another if it has a correction to lay over that.
 */
export async function writeMoves(
  tx: Transaction,
  shared: LockedLayer,
  reimport: Pick<Reimport, "id" | "projectId" | "fileName" | "outline">,
  moves: Moves,
): Promise<EntryChange[]> {
  const { projectId, judgments } = shared;
  const growth = sumBy(moves, ({ from, to }) => Number(from?.retired ?? true) - Number(to.retired));
  if (growth > 0) refuseOnErrors(reimport.fileName, await limitsPassed(tx, projectId, growth, []));
  await numberAdded(tx, reimport, moves);
  const dictionaries = await tx.dictionary.updateManyAndReturn({
    where: { projectId, id: { in: dictionariesOf(reimport).map(({ id }) => id) } },
    data: { edition: { increment: 1 } },
  });
  const changes: EntryChange[] = [];

  for (const dictionary of dictionaries) {
    const spelling = spellingOf(dictionary);
    const all = moves.filter(({ difference }) => difference.dictionaryId === dictionary.id);
    for (let start = 0; start < all.length; start += BATCH) {
      const batch = all.slice(start, start + BATCH);
      const numbers = await readRevisionNumbers(tx, projectId, batch);
      const revisions: object[] = [];
      const entries = batch.map(({ difference, from, to }) => {
        const id = Number(difference.entryId);
        const correction = judgments.rows.corrections.get(String(id)) ?? null;
        const shown = ({ form, senses }: SourceState) => ({
          form: correction?.form ?? form,
          senses: correction?.senses ?? senses,
        });
        let revision = numbers.get(id) ?? 0;
        const isRewritten = !from || contentOf(from.source) !== contentOf(to.source);
        for (const laidOver of isRewritten ? new Set([null, correction]) : []) {
          revisions.push({
            projectId,
            entryId: id,
            number: ++revision,
            ...makeRevision(to.source, laidOver, spelling),
          });
        }
        if (from && (isRewritten || from.retired !== to.retired)) {
          changes.push({
            entry: id,
            before: shown(from.source),
            after: to.retired ? null : shown(to.source),
            revision,
          });
        }
        return { projectId, id, dictionaryId: dictionary.id, sourceKey: to.source.key, revision, retired: to.retired };
      });
      await insertRows(tx, "Entry", entries, { replacingOn: ["projectId", "id"] });
      await insertRows(tx, "Revision", revisions);
    }
  }
  return changes;
}
