import { createHash } from "node:crypto";
import { type Answer, fitting, readAnswer } from "@etymon/judgments/agreement/opinion";
import type { Member } from "@etymon/judgments/member";
import { db } from "../database/client";
import { currentLayer } from "../layers/layer-cache";
import { readRetired } from "../lexicon/read-retired";
import { everDealt, type Item, readItems } from "../sessions/read-items";
import { findSession, type SessionAddress } from "../sessions/require-session";

export interface ItemAnswers {
  number: number;
  members: Member[];
  /** By the session's seats. */
  answers: (Answer | null)[];
  /** Someone who is still working has yet to judge it. */
  isAwaited: boolean;
}

/** Changes whenever the item's words or anyone's answer does, but not with the order of names, which is the server's. */
export const basisOf = ({ members, answers }: ItemAnswers) =>
  createHash("sha256")
    .update(JSON.stringify([members, answers.flatMap((answer) => (answer ? JSON.stringify(answer) : [])).sort()]))
    .digest("base64url")
    .slice(0, 16);

/** What each annotator has said of the items that were dealt to them, or of `only` one. It checks nobody's access. */
export async function readAnswers(address: SessionAddress, only?: number) {
  const session = await findSession(address);
  const { level, seats } = session;
  const [dealt, retired] = await Promise.all([readItems(db(), session), readRetired(db(), session.projectId)]);
  const layers = [];
  for (const { layerId } of seats) layers.push((await currentLayer(layerId)).judgments);
  const shares = seats.map(({ items }) => new Set(items));
  const isAsked = ({ number }: Item) => number === (only ?? number);
  const read = layers.map((layer, seat) => {
    const own = everDealt(seats[seat], dealt);
    const asCutIn = fitting(level, own);
    return new Map(
      own
        .filter(isAsked)
        .map(({ number, members }) => [number, readAnswer(layer, level, asCutIn(layer, members), retired)]),
    );
  });
  const items = dealt.filter(isAsked).map(({ number, members }): ItemAnswers => {
    const answers = read.map((share) => share.get(number) ?? null);
    const isAwaited = seats.some(
      ({ status }, seat) => status === "working" && shares[seat].has(number) && !answers[seat],
    );
    return { number, members, answers, isAwaited };
  });
  return { session, layers, items, retired };
}
