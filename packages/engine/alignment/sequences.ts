/** Many sequences of symbol numbers in one array. Sequence i is `symbols[starts[i]]` up to `symbols[starts[i + 1]]`. */
export interface Sequences {
  symbols: Uint32Array;
  starts: Uint32Array;
}

export function packSequences(lists: ArrayLike<number>[]): Sequences {
  const starts = new Uint32Array(lists.length + 1);
  for (let i = 0; i < lists.length; i++) starts[i + 1] = starts[i] + lists[i].length;
  const symbols = new Uint32Array(starts[lists.length]);
  for (let i = 0; i < lists.length; i++) symbols.set(lists[i], starts[i]);
  return { symbols, starts };
}

/** Numbers the symbols of some words in order of first appearance; `alphabet[n]` is symbol n. */
export function encodeSequences(words: string[][]): Sequences & { alphabet: string[] } {
  const numbers = new Map<string, number>();
  const numberOf = (symbol: string) => {
    if (!numbers.has(symbol)) numbers.set(symbol, numbers.size);
    return numbers.get(symbol) as number;
  };
  return { ...packSequences(words.map((word) => word.map(numberOf))), alphabet: [...numbers.keys()] };
}

export const lengthOf = ({ starts }: Sequences, i: number) => starts[i + 1] - starts[i];

export const sequenceAt = ({ symbols, starts }: Sequences, i: number) => symbols.subarray(starts[i], starts[i + 1]);
