import { sumBy } from "@etymon/engine/basics/arithmetic";
import type { Judgments } from "../judgments";
import type { Member } from "../member";
import { isWaiting, standingOf, withTheirSets } from "../standing";

/**
 * What is left to decide of a proposal of parts, once some have been separated from it among a few of its words. Sets
 * and parts stay unless they are separated from one that stays, and those that are separated from fewest come first.
 * Of equals, the side that was kept comes before the side that was moved.
 */
export function remainderOf(judgments: Judgments, proposed: Member[]): Member[] {
  const level = "morpheme";
  const shown = withTheirSets(judgments, level, proposed);
  const separations = judgments.separationsWithin(level, shown);
  if (!separations.length) return proposed;

  const pieceOf = (member: Member) => judgments.setOf(level, member) ?? member;
  const inside = new Set(shown);
  const pieces = new Map(
    shown.map((member) => [pieceOf(member), [] as { own: Member[]; other: Member[]; isMoved: boolean }[]]),
  );
  for (const { sides } of separations) {
    const both = sides.map((side) => side.filter((member) => inside.has(member)));
    for (const [i, own] of both.entries())
      for (const piece of new Set(own.map(pieceOf)))
        pieces.get(piece)?.push({ own, other: both[1 - i], isMoved: i > 0 });
  }
  const ranked = [...pieces]
    .map(([piece, sides]) => ({
      piece,
      sides,
      against: sumBy(sides, ({ other }) => other.length),
      moves: sides.filter(({ isMoved }) => isMoved).length,
    }))
    .sort((a, b) => a.against - b.against || a.moves - b.moves);
  const barred = new Set<Member[]>();
  for (const { piece, sides } of ranked) {
    if (sides.some(({ own }) => barred.has(own))) pieces.delete(piece);
    else for (const { other } of sides) barred.add(other);
  }
  const rest = proposed.filter((member) => pieces.has(pieceOf(member)));
  return rest.length > 1 && isWaiting(standingOf(judgments, level, rest)) ? rest : proposed;
}
