import { packRows, type Rows } from "../basics/rows";
import type { Edges } from "../clustering/average-linkage";
import { EdgeList } from "../pipeline/edges";
import type { Word } from "../word";

/** An entry stands for at most this many, since each two of two such groups get an edge. */
const MOST_COPIES = 4;

/**
 * Per word, the words that it stands for in the search: itself and its later copies, or none if it is such a copy.
 * Searched apart, copies would be each other's rivals and vouch for each other's correspondences.
 */
export function findCopies(words: Word[]): Rows {
  const copies = words.map((): number[] => []);
  const open = new Map<string, number[]>();
  words.forEach(({ language, segments, gloss, partOfSpeech, loan }, word) => {
    const key = [language, segments.join(" "), gloss, partOfSpeech, loan].join("\t");
    const earlier = open.get(key);
    const group = earlier && earlier.length < MOST_COPIES ? earlier : copies[word];
    group.push(word);
    open.set(key, group);
  });
  return packRows(copies);
}

/** Takes edges between the words of a lexicon to those of its request, copies included. */
export function inRequestOrder(
  { first, second, score }: Edges,
  origins: Uint32Array,
  { offsets, values }: Rows,
): Edges {
  const edges = new EdgeList();
  for (let e = 0; e < score.length; e++) {
    const [a, b] = [origins[first[e]], origins[second[e]]];
    for (let i = offsets[a]; i < offsets[a + 1]; i++)
      for (let j = offsets[b]; j < offsets[b + 1]; j++) edges.add(values[i], values[j], score[e]);
  }
  return edges.pack();
}
