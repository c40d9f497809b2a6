import { type Diff, entriesIn, setsIn, subjectsOf } from "@etymon/judgments/diff";
import type { Refusal } from "@etymon/judgments/refusal";
import pLimit, { type LimitFunction } from "p-limit";
import { db, type Transaction } from "../database/client";
import { MANY } from "../database/insert-rows";
import { applyCorrection } from "../lexicon/apply-correction";
import { appendChange, writeAhead } from "./append-change";
import { type Checked, checkEdit, type Submission, whoChanged } from "./check-edit";
import { type CachedLayer, cachedLayer, catchUp, takeIn } from "./layer-cache";

/** An acceptance of many groups, or the undoing or redoing of as much. */
const isBulk = ({ command, diff }: Submission) =>
  (command.type === "accept" || command.type === "revert") && Array.isArray(diff) && diff.length > MANY;

const queues = new Map<string, LimitFunction>();

/** Edits wait for each other here, and not at the layer's lock, where each would hold one of the pool's connections. */
async function inTurn<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
  const queue = queues.get(key) ?? pLimit(1);
  queues.set(key, queue);
  try {
    return await queue(work);
  } finally {
    if (!queue.activeCount && !queue.pendingCount) queues.delete(key);
  }
}

/** Takes the layer's lock and brings its copy up to date. Rows that refer to the layer can still be written. */
async function lock(tx: Transaction, layer: CachedLayer): Promise<void> {
  const [{ sequence }] = await tx.$queryRaw<{ sequence: number }[]>`
    SELECT "sequence" FROM "Layer" WHERE "id" = ${layer.id}::uuid FOR NO KEY UPDATE`;
  if (layer.sequence < sequence) await catchUp(tx, layer);
}

async function store(tx: Transaction, layer: CachedLayer, edit: Submission, checked: Checked, unwritten?: Diff) {
  if (!checked.diff) return checked;
  const { projectId, commandId, editor } = edit;
  const { command, diff } = checked;
  const locked = { ...layer, projectId };
  await appendChange(tx, locked, { commandId, authorId: editor.id, command, diff }, unwritten);
  for (const change of diff) {
    if (change.table === "corrections") await applyCorrection(tx, projectId, Number(change.id), change.after);
  }
  return { ...checked, sequence: locked.sequence };
}

async function commitUnderLock(tx: Transaction, layer: CachedLayer, edit: Submission): Promise<Checked> {
  await lock(tx, layer);
  return store(tx, layer, edit, await checkEdit(tx, layer, edit));
}

class Overtaken extends Error {}

/**
 * A bulk edit is decided, and most of it is written, before the lock is taken, while colleagues go on saving. If one has
 * touched its words by then, it throws.
 */
async function commitBeside(tx: Transaction, layer: CachedLayer, edit: Submission): Promise<Checked> {
  // This much holds back an import, or the undoing of one.
  await tx.$executeRaw`SELECT FROM "Layer" WHERE "id" = ${layer.id}::uuid FOR KEY SHARE`;
  await catchUp(tx, layer);
  const checked = await checkEdit(tx, layer, edit);
  if (!checked.diff) return checked;
  const { diff, sequence } = checked;
  const rest = await writeAhead(tx, { id: layer.id, projectId: edit.projectId }, diff);
  // The log does not tell who has touched a row that is about no word or set.
  if (rest.some((row) => !subjectsOf(row).length)) throw new Overtaken();
  const [entries, sets] = [entriesIn(diff), [...new Set(rest.flatMap(setsIn))]];
  await lock(tx, layer);
  if ((await whoChanged(tx, layer.id, sequence, entries, sets)).length) throw new Overtaken();
  return store(tx, layer, edit, checked, rest);
}

/** Stores an edit and its place in the log in one transaction, or says why not. A repeated one is stored once. */
export async function commitEdit(edit: Submission): Promise<Refusal | null> {
  const { layerId } = edit;
  const layer = await cachedLayer(layerId);
  async function commit(way: typeof commitUnderLock) {
    const outcome = await db().$transaction((tx) => way(tx, layer, edit));
    if (outcome.diff) takeIn(layer, outcome);
    return outcome.refusal ?? null;
  }
  if (!isBulk(edit)) return inTurn(layerId, () => commit(commitUnderLock));
  return inTurn(`${layerId} in bulk`, () =>
    commit(commitBeside).catch((error) => {
      if (error instanceof Overtaken) return inTurn(layerId, () => commit(commitUnderLock));
      throw error;
    }),
  );
}
