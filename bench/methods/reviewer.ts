// Reviewers simulated from gold sets.
import { groupByKey, membership } from "@etymon/engine/basics/group-by-key";
import { type Draw, shuffle } from "@etymon/engine/basics/random";
import type { Decisions } from "@etymon/engine/pipeline/detection";

/** As `--decisions` reads them: a group of one is a word confirmed alone. */
export const asDecisions = (groups: number[][]): Decisions => ({
  together: groups.filter((group) => group.length > 1),
  apart: [],
  alone: groups.filter((group) => group.length === 1).flat(),
});

export const WRONG_SHARE = 0.05;

/**
 * Makes a share of the groups wrong. One gains the word that a run wrongly proposed for it, as a person would be misled
 * to; failing that, a set loses a word and a lone word gains a random one.
 */
export function withMistakes(
  groups: number[][],
  { share, proposed, wordCount }: { share: number; proposed: number[][]; wordCount: number },
  draw: Draw,
): number[][] {
  const proposalOf = membership(proposed, wordCount);
  const judged = new Set(groups.flat());
  const strangers = shuffle([...proposalOf.keys()], draw);
  return groups.flatMap((group) => {
    if (draw(1000) >= 1000 * share) return [group];
    const offered = group.flatMap((word) => proposed[proposalOf[word]] ?? []);
    const added = (group.length > 1 ? offered : offered.concat(strangers)).find((word) => !judged.has(word));
    if (added === undefined) return [group.slice(0, 1), group.slice(1)];
    judged.add(added);
    return [[...group, added]];
  });
}

/** How a proposal is answered: rightly, by accepting, splitting or rejecting it, or else without a look. */
export type Manner = "careful" | "accepts" | "rejects";

/** Answers proposals, and never looks for a missing word. */
export class Reviewer {
  private readonly goldOf: Int32Array;
  private together: number[][] = [];
  private readonly apart: number[][][] = [];
  private readonly seen = new Set<string>();
  /** The words of the proposals that have been answered. */
  readonly judged = new Set<number>();

  constructor(gold: number[][], wordCount: number) {
    this.goldOf = membership(gold, wordCount);
  }

  awaits(members: number[]): boolean {
    return !this.seen.has(members.join()) && !this.together.some((set) => members.every((word) => set.includes(word)));
  }

  judge(members: number[], manner: Manner = "careful") {
    this.seen.add(members.join());
    for (const word of members) this.judged.add(word);
    const setOf = membership(this.together, this.goldOf.length);
    // An accepted set stays whole, even if it is wrong.
    const firstOf = (word: number) => this.together[setOf[word]]?.[0] ?? word;
    const sideOf = { careful: (word: number) => this.goldOf[firstOf(word)], accepts: () => 0, rejects: firstOf }[
      manner
    ];
    const pieces = groupByKey(members.map(sideOf)).map((piece) => piece.map((i) => members[i]));
    // Rejecting a larger group does not say which words are not cognate.
    if (manner === "rejects" && pieces.length > 2) return;
    if (pieces.length > 1) this.apart.push(pieces);
    for (const piece of pieces.filter(({ length }) => length > 1)) {
      const overlaps = (set: number[]) => set.some((word) => piece.includes(word));
      const joined = [...new Set([...piece, ...this.together.filter(overlaps).flat()])];
      this.together = [...this.together.filter((set) => !overlaps(set)), joined];
    }
  }

  decisions(): Decisions {
    return { together: this.together, apart: this.apart };
  }

  /** The gold sets of which two or more words have been accepted together. */
  recovered(): number {
    return new Set(this.together.map(([word]) => this.goldOf[word])).size;
  }
}
