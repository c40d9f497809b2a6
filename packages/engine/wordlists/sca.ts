import { type Mode, type Scorer, tabulateScorer } from "../alignment/aligner";
import { FORBIDDEN, inUnits, ProsodicAligner } from "../alignment/prosodic-aligner";
import type { Rows } from "../basics/rows";
import { classScore } from "../sounds/sound-class";
import type { Letter } from "./wordlist";

/** How much it weighs to lose a segment in each prosodic position. */
const GAP_WEIGHTS: Record<"tonal" | "toneless", Record<string, number>> = {
  tonal: { A: 1.6, B: 1.3, C: 1.2, L: 1.1, M: 1.1, N: 0.5, X: 3, Y: 3, Z: 0.7, T: 1, _: 0 },
  toneless: { A: 2, B: 1.75, C: 1.5, L: 1.1, M: 1.1, N: 0.8, X: 1.5, Y: 1.3, Z: 0.8, _: 0 },
};

export const isBreak = ({ position }: Letter) => position === "T" || position === "_";

/** A match counts for more in the same prosodic position or a neighbouring one. Breaks match only breaks. */
export function inPosition(score: number, a: Letter, b: Letter): number {
  if (a.position === b.position) return inUnits(score * 1.3);
  if (isBreak(a) !== isBreak(b)) return FORBIDDEN;
  return inUnits(Math.abs(a.position.charCodeAt(0) - b.position.charCodeAt(0)) <= 2 ? score * 1.15 : score);
}

/** The scores of Sound-Class-Based Alignment (List 2012). */
export const scaScorer = (alphabet: Letter[], gapPenalty: number): Scorer =>
  tabulateScorer(
    alphabet,
    (a, b) => inPosition(classScore(a.soundClass, b.soundClass), a, b),
    ({ position, tonal }) => inUnits(gapPenalty * GAP_WEIGHTS[tonal ? "tonal" : "toneless"][position]),
  );

export function scaAligner(alphabet: Letter[], sequences: Rows, mode: Exclude<Mode, "anchored">, gapPenalty: number) {
  const breaks = Uint8Array.from(alphabet, (letter) => +isBreak(letter));
  return new ProsodicAligner(sequences, scaScorer(alphabet, gapPenalty), mode, breaks);
}

/** The score of a sequence against itself. */
export function selfScore({ offsets, values }: Rows, sequence: number, { matches, secondGaps }: Scorer): number {
  let sum = 0;
  for (let at = offsets[sequence]; at < offsets[sequence + 1]; at++)
    sum += matches[values[at] * (secondGaps.length + 1)];
  return sum;
}

export const selfScores = (sequences: Rows, scorer: Scorer) =>
  new Float32Array(sequences.offsets.length - 1).map((_, sequence) => selfScore(sequences, sequence, scorer));

/** 0 for the same sounds and about 1 for unrelated ones, given the sum of both self scores (Downey et al. 2008). */
export const distance = (score: number, selves: number) => (selves > 0 ? 1 - (2 * score) / selves : 1);
