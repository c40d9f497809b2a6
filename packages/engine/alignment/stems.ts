import { type Stemmed, stemSegments } from "../sounds/affixes";
import type { Grid } from "./edited";
import { alignWords, GAP_SIGN } from "./multiple";

/** Aligns the words' stems. Their affixes stand on either side, in columns that are ignored. */
export function alignStems(words: Stemmed[]): Grid {
  const stems = alignWords(words.map(stemSegments));
  const prefixes = words.map(({ segments, stem }) => (stem ? segments.slice(0, stem[0]) : []));
  const suffixes = words.map(({ segments, stem }) => (stem ? segments.slice(stem[1]) : []));
  const [before, after] = [prefixes, suffixes].map((side) =>
    side.reduce((most, { length }) => Math.max(most, length), 0),
  );
  const gaps = (count: number) => new Array<string>(count).fill(GAP_SIGN);
  const rows = stems.map((stem, i) => [
    ...gaps(before - prefixes[i].length),
    ...prefixes[i],
    ...stem,
    ...suffixes[i],
    ...gaps(after - suffixes[i].length),
  ]);
  const width = rows[0]?.length ?? 0;
  return { rows, ignored: [...Array(width).keys()].filter((column) => column < before || column >= width - after) };
}
