import type { Judgments } from "../judgments";
import { canonical, entryOf, type Member, overlap } from "../member";
import { heldParts } from "../parts/proposed-parts";
import type { JudgmentLevel } from "../rows";
import { claimedIn, type Listing, type Opinion, setsHolding, tidy, wordsIn } from "./opinion";

/** What a layer already says of an item's words, before a ruling on the item goes into it. */
export interface Precedent {
  sets: Listing[][];
  /** The two sides of each separation among these words. */
  apart: Member[][][];
  /** The item's words as the layer cuts them, and whether it rejects them as a whole. */
  proposed: Member[];
  rejected: boolean;
  /** The parts that someone has cut by hand. */
  cut: Member[];
}

/** `words` are all that the item's opinions name. Null if the layer says nothing of them. */
export function readPrecedent(
  judgments: Judgments,
  level: JudgmentLevel,
  proposed: Member[],
  words: Member[],
): Precedent | null {
  const partsIn = (word: Member) => heldParts(judgments, entryOf(word)).filter((part) => overlap(part, word));
  const parts = level === "morpheme" ? canonical(words.flatMap(partsIn)) : [];
  const cut = parts.filter((part) => judgments.rows.cuts.get(String(entryOf(part)))?.parts.includes(part));
  const touched = canonical([...words, ...parts]);
  const { sets } = tidy({ sets: setsHolding(judgments, level, touched), leftOut: [] });
  const named = new Set(wordsIn({ sets, leftOut: touched }));
  const apart = judgments
    .separationsWithin(level, [...named])
    .map(({ sides }) => sides.map((side) => side.filter((member) => named.has(member))))
    // Separations that a draft makes have other IDs each time.
    .sort((a, b) => (a.join(" ") < b.join(" ") ? -1 : 1));
  const rejected = judgments.verdictsOn(level, proposed)[0]?.outcome === "rejected";
  return sets.length || apart.length || rejected || cut.length ? { sets, apart, proposed, rejected, cut } : null;
}

/** The precedent as an opinion, to stand beside the annotators'. */
export function asOpinion({ sets, apart, proposed, rejected, cut }: Precedent): Opinion {
  const listed = new Set(wordsIn({ sets, leftOut: [] }));
  const named = canonical([...apart.flat(2), ...(rejected ? proposed : []), ...cut]);
  return { sets, leftOut: named.filter((member) => !listed.has(member)) };
}

const within = (some: Member[], all: Member[]) => some.every((member) => all.includes(member));

export const separates = (sides: Member[][], a: Member[], b: Member[]) =>
  [sides, sides.toReversed()].some(([x, y]) => a.some((one) => x.includes(one)) && b.some((one) => y.includes(one)));

/**
 * Whether a ruling would take back something that the precedent says, or would join words that nobody has judged
 * together. Adding words to a set is neither, nor is confirming a part of one.
 */
export function overrules(ruling: Opinion, { sets, apart, proposed, rejected, cut }: Precedent): boolean {
  if (!ruling.sets.length) return sets.some((set) => within(proposed, claimedIn(set)));
  const named = wordsIn(ruling);
  return ruling.sets.some((listings) => {
    const words = claimedIn(listings);
    if (apart.some((sides) => separates(sides, words, words))) return true;
    if (rejected && within(proposed, words)) return true;
    if (cut.some((part) => words.some((word) => word !== part && overlap(word, part)))) return true;
    return sets.some((set) => {
      const held = claimedIn(set);
      if (!held.some((member) => words.some((word) => overlap(member, word)))) return false;
      if ((set.length === 1) !== (listings.length === 1)) return true;
      if (set.some((old) => listings.some(({ member, status }) => member === old.member && status !== old.status))) {
        return true;
      }
      const rest = held.filter((member) => !words.includes(member));
      return rest.length > 0 && (!within(words, held) || rest.some((member) => named.includes(member)));
    });
  });
}
