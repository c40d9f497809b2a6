import type { Range } from "../pipeline/ranges";

/** The words at one end of a language pair's pairs, and the range that they are numbered in. */
export interface Side {
  words: Uint32Array;
  range: Range;
}

/** For each pair, the highest value among the other pairs of its word on one side, and at least `floor`. */
export function bestRival({ words, range: [start, end] }: Side, values: Float32Array, floor: number): Float32Array {
  const best = new Float32Array(end - start).fill(floor);
  const next = best.slice();
  for (let e = 0; e < values.length; e++) {
    const word = words[e] - start;
    if (values[e] > best[word]) {
      next[word] = best[word];
      best[word] = values[e];
    } else if (values[e] > next[word]) next[word] = values[e];
  }
  return values.map((value, e) => (value === best[words[e] - start] ? next : best)[words[e] - start]);
}

const MATCHING_PASSES = 4;

/**
 * Each pair's log-odds if a word can have one partner at most: a rival counts for as much as it is not taken itself.
 * This is belief propagation over matchings (Williams and Lau 2014).
 */
export function oddsOfMatching(sides: Side[], logOdds: Float32Array): Float32Array {
  const odds = Float64Array.from(logOdds, Math.exp);
  // Per side and pair: the chance, relative to this pair's, that its word there is free for it.
  const free = sides.map(() => new Float64Array(odds.length).fill(1));
  for (let pass = 0; pass < MATCHING_PASSES; pass++) {
    sides.forEach(({ words, range: [start, end] }, side) => {
      const [mine, theirs] = [free[side], free[1 - side]];
      const sums = new Float64Array(end - start);
      for (let e = 0; e < odds.length; e++) sums[words[e] - start] += odds[e] * theirs[e];
      for (let e = 0; e < odds.length; e++)
        mine[e] = 1 / (1 + Math.max(0, sums[words[e] - start] - odds[e] * theirs[e]));
    });
  }
  return logOdds.map((value, e) => value + Math.log(free[0][e] * free[1][e]));
}
