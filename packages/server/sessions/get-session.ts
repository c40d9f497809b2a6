import type { Member } from "@etymon/judgments/member";
import type { JudgmentLevel } from "@etymon/judgments/rows";
import { isWaiting, standingOf } from "@etymon/judgments/standing";
import { type Actor, isAtLeast, requireRoleEvenIfBlind } from "../access/require-role";
import { readPublished } from "../adjudication/publications";
import { db } from "../database/client";
import { currentSharedLayer } from "../layers/layer-cache";
import { perEdition } from "../projects/per-edition";
import { readHand } from "./read-hand";
import { type Item, readItems } from "./read-items";
import { findSession, type SessionAddress } from "./require-session";

export type SessionBoard = Awaited<ReturnType<typeof getSession>>;

/** A longer gap between two edits is a break, and counts as this long. */
const LONGEST_PAUSE = "2 minutes";

/** Less time at work than this says nothing of a person's pace. */
const LEAST_SECONDS = 30;

/** An open board asks every few seconds. Only a change to the dictionaries changes a session's items. */
const keptItems = perEdition((projectId, id: string) => readItems(db(), { id, projectId }));

/** How long each layer's holder has been at work, and when they last were. */
async function readActivity(layerIds: string[]) {
  const rows = await db().$queryRaw<{ layerId: string; seconds: number; lastAt: Date }[]>`
    SELECT "layerId", max("createdAt") AS "lastAt",
      COALESCE(extract(epoch FROM sum(least("gap", ${LONGEST_PAUSE}::interval)) FILTER (WHERE "gap" IS NOT NULL)), 0)::float AS "seconds"
    FROM (
      SELECT "layerId", "createdAt", "createdAt" - lag("createdAt") OVER (PARTITION BY "layerId" ORDER BY "sequence") AS "gap"
      FROM "Change" WHERE "layerId" = ANY(${layerIds}::uuid[]) AND "command" ->> 'type' <> 'import'
    ) edits GROUP BY "layerId"`;
  return new Map(rows.map((row) => [row.layerId, row]));
}

/** How many items the shared work has decided or holds words of, other than by the session's own publications. */
async function countDecided(address: SessionAddress, level: JudgmentLevel, items: Item[]) {
  const { judgments } = await currentSharedLayer(address.projectId);
  const { published } = await readPublished(address);
  const isDecided = (members: Member[]) =>
    members.some((member) => judgments.setOf(level, member)) || !isWaiting(standingOf(judgments, level, members));
  return items.filter(({ number, members }) => !published.has(number) && isDecided(members)).length;
}

/** A session and how far each person has come. Someone who is annotating blind gets no counts but their own. */
export async function getSession(actor: Actor, address: SessionAddress) {
  const { role, seat: own } = await requireRoleEvenIfBlind(actor, address.projectId, "viewer");
  const isBlind = Boolean(own?.blind);
  const session = await findSession(address);
  const items = await keptItems(session.projectId, session.id);
  const activity = await readActivity(session.seats.map(({ layerId }) => layerId));
  const tallies = new Map(items.map(({ number, judges }) => [number, { judges, judged: 0, waiting: 0 }]));

  const seats = [];
  for (const seat of session.seats) {
    const isSelf = seat.userId === actor.id;
    const layerId = (isSelf && !isBlind) || (!own && isAtLeast(role, "curator")) ? seat.layerId : null;
    const person = { ...seat.user, isSelf, layerId, status: seat.status, recalled: seat.recalled };
    if (isBlind && !isSelf) {
      seats.push({ ...person, progress: null });
      continue;
    }
    const hand = await readHand(seat, session.level, items);
    const held = { judged: hand.judged, waiting: hand.working ? hand.waiting : [] };
    for (const kind of ["judged", "waiting"] as const) {
      for (const tally of held[kind].flatMap((number) => tallies.get(number) ?? [])) tally[kind]++;
    }
    const { seconds = 0, lastAt } = activity.get(seat.layerId) ?? {};
    const [judged, waiting] = [held.judged.length, held.waiting.length];
    // The clock starts at the first verdict, so that one is not counted.
    const secondsEach = judged > 1 && seconds >= LEAST_SECONDS ? seconds / (judged - 1) : null;
    seats.push({ ...person, progress: { judged, waiting, secondsEach, lastAt: lastAt?.toISOString() ?? null } });
  }

  const all = [...tallies.values()];
  const shared = items.filter(({ judges }) => judges > 1);
  const { id, name, level, blind, hideConfidence, matched } = session;
  return {
    ...{ id, name, level, blind, hideConfidence, matched },
    createdAt: session.createdAt.toISOString(),
    hasEnded: session.endedAt !== null,
    items: items.length,
    shared: shared.length,
    judges: shared[0]?.judges ?? 1,
    seats,
    overall: isBlind
      ? null
      : {
          // The filter may name a range of confidence, and the seed tells which items a colleague judges too.
          filter: session.filter,
          seed: session.seed,
          /** Items that have all their verdicts. */
          complete: all.filter(({ judges, judged }) => judged >= judges).length,
          /** Items that need a judge more than hold them. */
          short: all.filter(({ judges, judged, waiting }) => judged + waiting < judges).length,
          decided: await countDecided(address, level, items),
        },
  };
}
