import { append } from "@etymon/engine/basics/maps";
import { draftPublication, type Outcome } from "@etymon/judgments/agreement/publication";
import { v7 as timedId } from "uuid";
import { db } from "../database/client";
import { insertRows } from "../database/insert-rows";
import type { Judge } from "../exports/read-judges";
import { appendChange, lockSharedLayer } from "../layers/append-change";
import type { SessionAddress } from "../sessions/require-session";
import { lockSession } from "./lock-session";
import type { SessionRecord } from "./publications";
import { isPassed, type PendingItem, readRulings } from "./read-rulings";
import { reportAgreement } from "./report-agreement";

type Rulings = Awaited<ReturnType<typeof readRulings>>;
type Written = PendingItem & Outcome;

const adjudicatorOf = (item: PendingItem) => (item.settlement && !isPassed(item) ? [item.settlement.author.name] : []);

/** A set's judges are the annotators who had it, and the curator who decided it if they did not agree. */
function creditsOf({ session }: Rulings, written: Written[]): Judge[] {
  const credits = new Map<string, string[][]>();
  for (const item of written) {
    for (const [seat, { user }] of session.seats.entries()) {
      const theirs = item.sets.filter(({ annotators }) => annotators.includes(seat)).map(({ id }) => id);
      if (item.answers[seat]) append(credits, user.name, theirs);
    }
    const all = item.sets.map(({ id }) => id);
    for (const name of adjudicatorOf(item)) append(credits, name, all);
  }
  return [...credits].map(([name, setIds]) => ({ name, setIds: setIds.flat() }));
}

function recordOf(rulings: Rulings, written: Written[]): SessionRecord {
  const { name, level, blind, hideConfidence, createdAt, filter, matched, seed } = rulings.session;
  const earlier = rulings.publications.at(-1)?.record;
  const passed = written.filter(isPassed);
  const single = passed.filter(({ answers }) => answers.filter(Boolean).length === 1).length;
  return {
    name,
    level,
    blind,
    confidenceHidden: hideConfidence,
    startedAt: createdAt.toISOString(),
    sample: { filter, matched, seed, items: rulings.items.length },
    adjudicators: [...new Set([...(earlier?.adjudicators ?? []), ...written.flatMap(adjudicatorOf)])].sort(),
    published: {
      unanimous: (earlier?.published.unanimous ?? 0) + passed.length - single,
      single: (earlier?.published.single ?? 0) + single,
      adjudicated: (earlier?.published.adjudicated ?? 0) + written.length - passed.length,
    },
    ...reportAgreement(rulings),
  };
}

/** Gives the number of items that it published, and of those that it held back. */
export function writePublication(address: SessionAddress, authorId: string) {
  const { projectId, sessionId } = address;
  return db().$transaction(async (tx) => {
    await lockSession(tx, address);
    const rulings = await readRulings(address);
    const { session, layers, pending, items: dealt } = rulings;
    const shared = await lockSharedLayer(tx, projectId);
    // New sets are named after it, and are listed by the time in their names.
    const commandId = timedId();
    const order = { commandId, level: session.level, layers, items: pending, dealt };
    const { diff, outcomes } = draftPublication(shared.judgments, order);
    const settled = pending.map((item, i) => ({ ...item, ...outcomes[i] })).filter(({ settlement }) => settlement);
    const written = settled.filter(({ clashes }) => !clashes);
    if (written.length) {
      const command = { type: "publish", session: session.name, items: written.length } as const;
      await appendChange(tx, shared, { commandId, authorId, command, diff });
      const [credits, record] = [creditsOf(rulings, written), recordOf(rulings, written)];
      const items = written.map(({ number }) => number);
      await insertRows(tx, "Publication", [{ sessionId, sequence: shared.sequence, items, credits, record }]);
    }
    return { published: written.length, heldBack: settled.length - written.length };
  });
}
