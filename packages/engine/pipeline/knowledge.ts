import type { Rows } from "../rows";

/** How often each sound of one language faces each sound of another, in the word pairs of the proposed sets. */
export interface CorrespondenceTable {
  /** Row by row: one for each sound of the first language and a last for a gap, with columns likewise for the second. */
  counts: Uint32Array;
}

/** What a run learnt, kept to explain its sets and to suggest more. Plain data, over indexes of words. */
export interface Knowledge {
  languages: { name: string; sounds: string[] }[];
  /** For the languages 0 and 1, 0 and 2, ... 1 and 2, and so on. */
  tables: CorrespondenceTable[];
  /** Per word, the likeliest words outside its set, a few for each language, the likeliest first. */
  nearMisses: Rows;
  /** The chance of each near miss, in 255ths. */
  chances: Uint8Array;
}

export interface Correspondence {
  /** A segment, or null for a gap. */
  first: string | null;
  second: string | null;
  count: number;
}

/** The correspondences of two languages, by name, the commonest first. None if the run had no words of either. */
export function correspondencesOf({ languages, tables }: Knowledge, first: string, second: string): Correspondence[] {
  const [a, b] = [first, second].map((name) => languages.findIndex((language) => language.name === name));
  if (a < 0 || b < 0 || a === b) return [];
  const [low, high] = [Math.min(a, b), Math.max(a, b)];
  const { counts } = tables[low * languages.length - (low * (low + 3)) / 2 + high - 1];
  const [rows, columns] = [low, high].map((language) => [...languages[language].sounds, null]);
  const found: Correspondence[] = [];
  counts.forEach((count, cell) => {
    const [x, y] = [rows[Math.floor(cell / columns.length)], columns[cell % columns.length]];
    if (count > 0) found.push(a < b ? { first: x, second: y, count } : { first: y, second: x, count });
  });
  return found.sort((x, y) => y.count - x.count);
}

export interface NearMiss {
  word: number;
  chance: number;
}

/** The words that come closest to joining these, the likeliest first, with their mean chance over the members. */
export function nearMissesOf({ nearMisses, chances }: Knowledge, members: number[]): NearMiss[] {
  const sums = new Map<number, number>();
  for (const member of members) {
    for (let at = nearMisses.offsets[member]; at < nearMisses.offsets[member + 1]; at++)
      sums.set(nearMisses.values[at], (sums.get(nearMisses.values[at]) ?? 0) + chances[at]);
  }
  for (const member of members) sums.delete(member);
  const misses = Array.from(sums, ([word, sum]) => ({ word, chance: sum / 255 / members.length }));
  return misses.sort((x, y) => y.chance - x.chance || x.word - y.word);
}
