// The parts that people have given a word, and how proposals that cut it elsewhere follow them.

import { append } from "@etymon/engine/basics/maps";
import type { Judgments } from "../judgments";
import { canonical, entryOf, type Member, overlap, partOf } from "../member";

const LEVEL = "morpheme";
/** Longer than any form. */
const ENDLESS = 10_000;

/** The parts of a word that are in sets, confirmed alone or cut by hand. Where two overlap, that is also who wins. */
export function heldParts(judgments: Judgments, entry: number): Member[] {
  const inSets = judgments
    .membershipsOfEntry(entry)
    .flatMap(({ member }) => (judgments.setOf(LEVEL, member) ? member : []));
  const cut = judgments.rows.cuts.get(String(entry))?.parts ?? [];
  const held: Member[] = [];
  for (const member of [...inSets, ...canonical(judgments.loneMembers(LEVEL, [entry])), ...cut])
    if (!held.some((other) => overlap(other, member))) held.push(member);
  return canonical(held);
}

const rangeOf = (member: Member) => partOf(member) ?? { revision: 0, start: 0, end: ENDLESS };
const inOrder = (parts: Member[]) => parts.toSorted((a, b) => rangeOf(a).start - rangeOf(b).start);

function sharedLength(a: Member, b: Member): number {
  const [x, y] = [rangeOf(a), rangeOf(b)];
  const isComparable = x.revision === y.revision || !x.revision || !y.revision;
  return isComparable ? Math.min(x.end, y.end) - Math.max(x.start, y.start) : 0;
}

/**
 * What each part becomes when its word is cut anew: as many as can go on do so, in their order. So both parts outlast
 * the moving of a boundary, and the longer one outlasts its adding or removal.
 */
export function matchParts(before: Member[], after: Member[]): Map<Member, Member> {
  type Matching = { score: number; pairs: [Member, Member][] };
  const now = inOrder(after);
  let best: Matching[] = Array.from({ length: now.length + 1 }, () => ({ score: 0, pairs: [] }));
  for (const old of inOrder(before)) {
    const next = [best[0]];
    for (const [j, part] of now.entries()) {
      const shared = sharedLength(old, part);
      const paired: Matching = { score: best[j].score + ENDLESS + shared, pairs: [...best[j].pairs, [old, part]] };
      const unpaired = next[j].score > best[j + 1].score ? next[j] : best[j + 1];
      next.push(shared > 0 && paired.score > unpaired.score ? paired : unpaired);
    }
    best = next;
  }
  return new Map(best[now.length].pairs);
}

/** These parts and the stretches around them, so that a neighbour in no set is matched too, and keeps them in place. */
function withGaps(parts: Member[]): Member[] {
  const ranges = inOrder(parts).flatMap((member) => partOf(member) ?? []);
  if (!ranges.length) return parts;
  const gaps = [0, ...ranges.map(({ end }) => end)].flatMap((start, i): Member | [] => {
    const end = ranges[i]?.start ?? ENDLESS;
    // One character between two parts is most likely the hyphen.
    return end - start > (i ? 1 : 0) ? `${entryOf(parts[0])}:${ranges[0].revision}:${start}-${end}` : [];
  });
  return [...parts, ...gaps];
}

/** The parts of words that a morpheme-level run has put in sets. */
export class ProposedParts {
  private readonly byEntry = new Map<number, Member[]>();

  constructor(groups: Iterable<Member[]>) {
    for (const group of groups) for (const member of group) append(this.byEntry, entryOf(member), member);
  }

  of(entry: number): Member[] {
    return this.byEntry.get(entry) ?? [];
  }

  /** A proposal's members as people have cut their words. One that has become a piece of another part is left out. */
  fit(judgments: Judgments, members: Member[]): Member[] {
    return members.flatMap((member) => {
      if (judgments.setOf(LEVEL, member)) return member;
      const held = heldParts(judgments, entryOf(member));
      if (!held.some((part) => overlap(part, member))) return member;
      const proposed = this.of(entryOf(member));
      return matchParts(held.length > 1 ? withGaps(proposed) : proposed, held).get(member) ?? [];
    });
  }
}
