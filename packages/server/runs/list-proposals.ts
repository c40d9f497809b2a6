import type { Evidence } from "@etymon/engine/pipeline/detection";
import { entryOf, type Member, partOf } from "@etymon/judgments/member";
import { NotFound } from "../access/errors";
import { type Actor, requireRole, requireRoleEvenIfBlind, requireUuid } from "../access/require-role";
import { db, pool } from "../database/client";
import { ANCHOR_REVISION, SOURCE_REVISIONS } from "../lexicon/read-anchors";
import { readRetired } from "../lexicon/read-retired";
import { perEdition } from "../projects/per-edition";

export interface Proposal {
  /** Its rank by confidence in the run, from 1. */
  number: number;
  /** At morpheme level these are parts, so a word can be in several proposals. */
  members: Member[];
  confidence: number;
  /** The entries that the run takes for loans; absent if there are none. */
  loans?: number[];
  /** Absent if the previous run proposed the same, or there was none. */
  novelty?: "new" | "changed";
}

export async function requireFinishedRun(actor: Actor, projectId: string, runId: string): Promise<void> {
  await requireRole(actor, projectId, "viewer");
  if (!(await db().run.count({ where: { id: requireUuid(runId), projectId, status: "done", pruned: false } })))
    throw new NotFound();
}

/** For what holds no confidence: someone who is annotating blind may consult their session's run, but no later one, which may have learnt. */
export async function requireRunToConsult(actor: Actor, projectId: string, runId: string): Promise<void> {
  const { seat } = await requireRoleEvenIfBlind(actor, projectId, "viewer");
  if (seat?.runId !== runId) await requireFinishedRun(actor, projectId, runId);
}

/** Every page asks for them, and every tab at once when a run ends. */
const keptProposals = perEdition((_projectId, runId: string) => readProposals(runId));

export async function listProposals(actor: Actor, projectId: string, runId: string): Promise<Proposal[]> {
  await requireFinishedRun(actor, projectId, runId);
  return keptProposals(projectId, runId);
}

/** The revisions that parts are counted in now, for the entries that have more than one. */
async function readLaterAnchors(runId: string): Promise<Map<number, number>> {
  const { rows } = await pool().query<[number, number]>({
    text: `SELECT e."id", ${ANCHOR_REVISION} FROM "Run" r JOIN "Entry" e USING ("projectId"), ${SOURCE_REVISIONS}
      WHERE r."id" = $1 AND e."revision" > 1`,
    values: [runId],
    rowMode: "array",
  });
  return new Map(rows);
}

/**
 * Most confident first. Retired entries are left out, as are the parts of forms that a re-import has since rewritten,
 * and a proposal that this leaves with one word.
 */
export async function readProposals(runId: string): Promise<Proposal[]> {
  const { rows } = await pool().query<Omit<Proposal, "loans"> & { marks: Evidence["loans"] | null }>(
    `SELECT "number", "members", "confidence", "novelty",
       CASE WHEN "evidence" -> 'loans' ?| '{marked,suspected}' THEN "evidence" -> 'loans' END AS "marks"
     FROM "Proposal" WHERE "runId" = $1 ORDER BY "number"`,
    [runId],
  );
  if (!rows.length) return [];
  const { projectId } = await db().run.findUniqueOrThrow({ where: { id: runId }, select: { projectId: true } });
  const retired = await readRetired(db(), projectId);
  const hasParts = rows.some(({ members }) => members.some((member) => typeof member !== "number"));
  const anchors = hasParts ? await readLaterAnchors(runId) : undefined;
  const isCurrent = (member: Member) =>
    !retired.has(entryOf(member)) &&
    (typeof member === "number" || partOf(member)?.revision === (anchors?.get(entryOf(member)) ?? 1));
  return rows.flatMap(({ marks, novelty, ...proposal }) => {
    const members = proposal.members.filter(isCurrent);
    const loans = marks && proposal.members.filter((member, i) => marks[i] && isCurrent(member)).map(entryOf);
    return members.length < 2 ? [] : { ...proposal, members, ...(loans && { loans }), ...(novelty && { novelty }) };
  });
}
