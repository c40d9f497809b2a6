import { type Forms, soundIn } from "../correspondences/forms";
import { ASIDE, type Terms } from "../meaning/terms";

/**
 * A word's relatives share with it both a run of sounds and a term of its definition, within its own language: its
 * derivatives, its base, and its other senses where those are entries of their own.
 */
export interface Relatives {
  /** The log of 1 plus about their number. */
  ofWord: Float32Array;
  /** The sum of that over each language's words. */
  ofLanguage: number[];
}

const RUN = 4;

export function countRelatives({ starts, slots, inventories }: Forms, terms: Terms): Relatives {
  const { offsets, values } = slots;

  /** Visits a hash of each run of the word with each of its terms. */
  function forEachKey(word: number, bits: number, visit: (key: number) => void) {
    const [start, end] = [offsets[word], offsets[word + 1]];
    for (let from = start; from === start || from + RUN <= end; from++) {
      let run = 0;
      for (let at = from; at < Math.min(end, from + RUN); at++) run = run * 101 + soundIn(values[at]) + 1;
      for (let at = terms.ofWord.offsets[word]; at < terms.ofWord.offsets[word + 1] && terms.senses[at] !== ASIDE; at++)
        visit(Math.imul(Math.imul(run, 0x85ebca6b) ^ terms.stems[terms.ofWord.values[at]], 0x9e3779b1) >>> (32 - bits));
    }
  }

  const ofWord = new Float32Array(offsets.length - 1);
  const ofLanguage = inventories.map((_, language) => {
    const [first, last] = [starts[language], starts[language + 1]];
    // So many buckets that two keys seldom share one.
    const bits = Math.min(27, Math.ceil(Math.log2(last - first)) + 11);
    const holders = new Uint8ClampedArray(2 ** bits);
    const own = new Set<number>();
    for (let word = first; word < last; word++) {
      own.clear();
      forEachKey(word, bits, (key) => own.add(key));
      for (const key of own) holders[key]++;
    }
    let sum = 0;
    for (let word = first; word < last; word++) {
      let most = 1;
      forEachKey(word, bits, (key) => {
        most = Math.max(most, holders[key]);
      });
      ofWord[word] = Math.log(most);
      sum += ofWord[word];
    }
    return sum;
  });
  return { ofWord, ofLanguage };
}
