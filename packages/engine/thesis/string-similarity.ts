import { distance } from "fastest-levenshtein";

/** Normalised edit distance, inverted (section 4.2.1): 1 for equal strings, 0 for strings with nothing in common. */
export const editSimilarity = (a: string, b: string) => 1 - distance(a, b) / Math.max(a.length, b.length, 1);
