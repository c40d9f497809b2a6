import { type Command, stepsOf } from "@etymon/judgments/command";
import { decide } from "@etymon/judgments/decide";
import { type Diff, entriesIn, membersIn, setsIn } from "@etymon/judgments/diff";
import type { Change } from "@etymon/judgments/log/history";
import { entryOf } from "@etymon/judgments/member";
import type { Refusal } from "@etymon/judgments/refusal";
import { deepEqual } from "fast-equals";
import { type Actor, isAtLeast } from "../access/require-role";
import type { Transaction } from "../database/client";
import { Prisma } from "../database/generated/client";
import type { Role } from "../database/generated/enums";
import { entriesLackingParts } from "../lexicon/read-anchors";
import { THEIR_DICTIONARIES } from "../lexicon/read-entries";
import type { CachedLayer } from "./layer-cache";
import { readChanges } from "./read-changes";
import type { LayerAddress } from "./require-layer";

/** An edit on its way into a layer. */
export interface Submission extends LayerAddress {
  /** A member of the project, with their role in it. */
  editor: Actor & { role: Role };
  commandId: string;
  command: Command;
  /** What the command did on the person's screen. It is only compared: the server stores the diff that it derives. */
  diff: unknown;
  /** The number of the last change that the person had when they gave the command. */
  seen: number;
}

/** What to store, or why nothing. A null refusal says that the command is in the log already. */
export type Checked =
  | { command: Command; diff: Diff; sequence: number; refusal?: undefined }
  | { diff?: undefined; refusal: Refusal | null };

/** People comment and ask under their own names, and only a curator takes back what someone else did. */
function isPermitted({ editor, command }: Submission, target?: Change): boolean {
  if (target) return target.author.id === editor.id || isAtLeast(editor.role, "curator");
  const isOwn = (author: Actor) => author.id === editor.id && author.name === editor.name;
  return stepsOf(command).every((step) => !("author" in step) || isOwn(step.author));
}

/** The authors of the changes after this one that concern any of these entries or sets. */
export async function whoChanged(tx: Transaction, layerId: string, after: number, entries: number[], sets: string[]) {
  // Not `&&`, which compares every pair of a bulk edit's entries.
  return tx.$queryRaw<Actor[]>`
    SELECT DISTINCT u."id", u."name" FROM "Change" c JOIN "User" u ON u."id" = c."authorId"
    WHERE c."layerId" = ${layerId}::uuid AND c."sequence" > ${after} AND (
      EXISTS (SELECT FROM unnest(c."entryIds") id WHERE id = ANY(${entries}::int[])) OR
      EXISTS (SELECT FROM unnest(c."setIds") id WHERE id = ANY(${sets}::text[])))
    ORDER BY u."name"`;
}

/** An acceptance of several groups without those that colleagues have touched meanwhile, if that is only some. */
async function withoutTouched(tx: Transaction, { layerId, editor, command, seen }: Submission, until: number) {
  if (command.type !== "accept" || command.groups.length < 2 || seen >= until) return command;
  const changes = await tx.change.findMany({
    where: { layerId, sequence: { gt: seen, lte: until }, authorId: { not: editor.id } },
    select: { entryIds: true },
  });
  const touched = new Set(changes.flatMap(({ entryIds }) => entryIds));
  const groups = command.groups.filter((group) => !group.some((member) => touched.has(entryOf(member))));
  return groups.length && groups.length < command.groups.length ? { ...command, groups } : command;
}

/**
 * Whether the command is stored already, and the entries that a diff names but the project lacks or has undone, or
 * whose revision has no such part. Whole words take one query, since other edits wait for it.
 */
async function lookUp(tx: Transaction, { projectId, layerId, commandId }: Submission, diff: Diff) {
  const named = entriesIn(diff.filter(({ table, after }) => after && table !== "separations"));
  const members = [...new Set(diff.flatMap(membersIn))];
  const [found] = await tx.$queryRaw<{ isStored: boolean; lastEntryId: number; undone: number[] }[]>`
    SELECT "lastEntryId",
      EXISTS (SELECT FROM "Change" WHERE "layerId" = ${layerId}::uuid AND "commandId" = ${commandId}::uuid) AS "isStored",
      ARRAY(
        SELECT e."id" FROM "Entry" e ${Prisma.raw(THEIR_DICTIONARIES)}
        WHERE e."projectId" = ${projectId}::uuid AND e."id" = ANY(${named}::int[]) AND d."languageId" IS NULL
      ) AS "undone"
    FROM "Project" WHERE "id" = ${projectId}::uuid`;
  const beyond = members.map(entryOf).filter((entry) => entry > found.lastEntryId);
  const lacking = await entriesLackingParts(tx, projectId, members);
  return { isStored: found.isStored, unknown: [...new Set([...beyond, ...found.undone, ...lacking])] };
}

/**
 * An edit goes through only if it does here exactly what it did on the person's screen; so nothing is overwritten
 * unseen, and an edit that builds on a refused one is refused too. An acceptance in bulk would seldom get through while
 * others work, so it goes on without the groups that they have touched.
 */
export async function checkEdit(tx: Transaction, layer: CachedLayer, edit: Submission): Promise<Checked> {
  const { layerId, commandId, editor, command: given } = edit;
  const [target] = given.type === "revert" ? await readChanges(tx, { layerId, commandId: given.commandId }) : [];
  if (!isPermitted(edit, target)) return { refusal: { reason: "not-allowed" } };
  const { sequence } = layer;
  const command = await withoutTouched(tx, edit, sequence);
  const { diff = [], refusal } = decide(layer.judgments, { commandId, command, target: target?.diff });
  const { isStored, unknown } = await lookUp(tx, edit, diff);
  if (isStored) return { refusal: null };
  // A correction changes the entry for everyone, so only the shared layer takes one.
  const corrects = diff.some(({ table }) => table === "corrections");
  if (corrects && (await tx.seat.count({ where: { layerId } }))) return { refusal: { reason: "not-allowed" } };
  if (unknown.length) return { refusal: { reason: "unknown-entry", entries: unknown } };
  if (!refusal && (command !== given || deepEqual(diff, edit.diff))) return { command, diff, sequence };

  // A revert's own diff lacks just the pieces that someone has touched.
  const entries = refusal && "entries" in refusal ? refusal.entries : entriesIn(target?.diff ?? diff);
  const authors = await whoChanged(tx, layerId, target?.sequence ?? edit.seen, entries, diff.flatMap(setsIn));
  const colleagues = authors.filter(({ id }) => id !== editor.id);
  if (refusal && refusal.reason !== "changed" && !colleagues.length) return { refusal };
  return {
    refusal: { reason: "changed", entries, by: (colleagues.length ? colleagues : authors).map(({ name }) => name) },
  };
}
