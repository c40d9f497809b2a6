import { entryOf, type Member } from "@etymon/judgments/member";
import type { Transaction } from "../database/client";
import type { Seat } from "../database/generated/client";
import { readRetired } from "../lexicon/read-retired";

export interface Item {
  number: number;
  members: Member[];
  confidence: number;
  /** How many people are to judge it. */
  judges: number;
}

/** The items on which a seat's verdicts count. */
export function everDealt(seat: Seat, items: Item[]): Item[] {
  const numbers = new Set([...seat.items, ...seat.passedOn]);
  return items.filter(({ number }) => numbers.has(number));
}

/** In order. Retired entries are left out, and so is an item that they leave with one word. */
export async function readItems(tx: Transaction, session: { id: string; projectId: string }): Promise<Item[]> {
  const rows = await tx.$queryRaw<Item[]>`
    SELECT "number", "members", "confidence", "judges" FROM "SessionItem"
    WHERE "sessionId" = ${session.id}::uuid ORDER BY "number"`;
  const retired = await readRetired(tx, session.projectId);
  return rows.flatMap((item) => {
    const members = item.members.filter((member) => !retired.has(entryOf(member)));
    return members.length < 2 ? [] : { ...item, members };
  });
}
