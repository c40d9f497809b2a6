import type { WordVectors } from "./resources";

/** Scales a vector to length 1, in place. False if it is all zeros. */
export function normalize(vector: Float32Array): boolean {
  let squares = 0;
  for (let d = 0; d < vector.length; d++) squares += vector[d] ** 2;
  if (squares === 0) return false;
  const scale = 1 / Math.sqrt(squares);
  for (let d = 0; d < vector.length; d++) vector[d] *= scale;
  return true;
}

/** Keeps a handful of tokens from being pushed apart by their own mean. */
const PRIOR_TOKENS = 20;

/** Removes, in place, what the tokens at hand have in common, so that unrelated ones have a cosine near 0. */
export function centreVectors(vectors: WordVectors): WordVectors {
  const { dimensions, values } = vectors;
  const rows = Array.from({ length: values.length / dimensions }, (_, t) =>
    values.subarray(t * dimensions, (t + 1) * dimensions),
  );
  const known = rows.filter(normalize);
  const mean = new Float32Array(dimensions);
  for (const row of known) for (let d = 0; d < dimensions; d++) mean[d] += row[d] / (known.length + PRIOR_TOKENS);
  for (const row of known) {
    for (let d = 0; d < dimensions; d++) row[d] -= mean[d];
    normalize(row);
  }
  return vectors;
}
