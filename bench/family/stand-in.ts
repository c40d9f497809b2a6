import { seededDice } from "./dice";
import { type GeneratedEntry, generateFamily } from "./family";
import { drawSpanishLoan, drawSpanishMeaning } from "./spanish-meanings";
import { PRACTICAL_SPELLINGS } from "./spellings";

/** Invented varieties, with the share of its words that each one's dictionary records. */
const COVERAGE = {
  Alto: 0.8,
  Bajo: 0.55,
  Cerro: 0.6,
  Costa: 0.35,
  Laguna: 0.5,
  Llano: 0.3,
  Monte: 0.65,
  Norte: 0.4,
  Sur: 0.25,
  Valle: 0.5,
};

/** Ten invented dictionaries with the size and the difficulties of a Totonacan project. None of it is Totonacan. */
export function generateStandIn(seed: number): GeneratedEntry[] {
  const dice = seededDice(seed);
  return generateFamily(
    {
      entries: 43_073,
      languages: Object.entries(COVERAGE).map(([name, coverage], index) => ({
        name: `Synthetic ${name}`,
        spell: PRACTICAL_SPELLINGS[index],
        coverage,
      })),
      drawMeaning: () => drawSpanishMeaning(dice),
      alternation: 0.2,
      loans: { share: 0.08, draw: () => drawSpanishLoan(dice) },
    },
    dice,
  );
}
