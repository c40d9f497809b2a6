import { packRows } from "../rows";
import { soundKind } from "../sounds/features";
import { classScore, soundClass } from "../sounds/sound-class";
import { Aligner, GAP, type Scorer } from "./aligner";

export const GAP_SIGN = "-";

/** The words that shape the alignment. Any others are fitted to it one by one, in time linear in their number. */
const CORE_WORDS = 24;

type Row = string[];

/** Rows of one length. */
type Block = Row[];

/** SCA's scores, with a little more for the very same sound, and less against a glide that faces its own vowel. */
function similarity(a: string, b: string): number {
  const pair = soundClass(a) + soundClass(b);
  if (a === b) return pair === "00" ? 8 : classScore(pair[0], pair[1]) + 2;
  return /JI|IJ|W[UY]|[UY]W/.test(pair) ? 0 : classScore(pair[0], pair[1]);
}

const similarities = new Map<string, Map<string, number>>();

/** Adds a share of a segment's similarity with each segment of a word to the scores from `start` on. */
function addSimilarities(scores: Float64Array, start: number, segment: string, share: number, word: Row): void {
  const known = similarities.get(segment) ?? new Map<string, number>();
  if (known.size === 0) similarities.set(segment, known);
  for (let i = 0; i < word.length; i++) {
    let score = known.get(word[i]);
    if (score === undefined) {
      score = similarity(segment, word[i]);
      known.set(word[i], score);
    }
    scores[start + i] += share * score;
  }
}

function gapScore(segment: string): number {
  const kind = soundKind(segment);
  return kind === "boundary" ? 0 : kind === "tone" ? -1 : kind === "vowel" ? -2.5 : -3;
}

/** For each column, the share of the rows that each segment has. */
function columnShares(block: Block): Map<string, number>[] {
  return block[0].map((_, column) => {
    const shares = new Map<string, number>();
    for (const { [column]: segment } of block)
      if (segment !== GAP_SIGN) shares.set(segment, (shares.get(segment) ?? 0) + 1 / block.length);
    return shares;
  });
}

/** Aligns a word with a block, whose columns serve as symbols. Gives pairs of a column and a position in the word. */
function pairUp(block: Block, word: Row): { score: number; pairs: [number, number][] } {
  const columns = columnShares(block);
  const matches = new Float64Array(columns.length * word.length);
  const firstGaps = columns.map((shares, column) => {
    let gap = 0;
    for (const [segment, share] of shares) {
      addSimilarities(matches, column * word.length, segment, share, word);
      gap += share * gapScore(segment);
    }
    return gap;
  });
  const scorer: Scorer = {
    matches: new Float32Array(matches),
    firstGaps: new Float32Array(firstGaps),
    secondGaps: new Float32Array(word.map(gapScore)),
  };
  const aligner = new Aligner(packRows([columns.map((_, i) => i), word.map((_, i) => i)]), scorer, "overlap");
  const score = aligner.align(0, 1);
  const pairs: [number, number][] = [];
  for (let k = 0; k < aligner.length; k++)
    if (aligner.first[k] !== GAP && aligner.second[k] !== GAP)
      pairs.push([aligner.first[k], aligner.second[k] - columns.length]);
  return { score, pairs };
}

/** Adds words to a block as its last rows. What they have between the same two columns shares new columns there. */
export function extend(block: Block, words: Row[]): Block {
  const width = block[0].length;
  const placed = words.map((word) => {
    const matched: Row = new Array(width).fill(GAP_SIGN);
    const before: Row[] = Array.from({ length: width + 1 }, () => []);
    let [nextColumn, next] = [0, 0];
    for (const [column, position] of pairUp(block, word).pairs) {
      before[next === 0 ? column : nextColumn] = word.slice(next, position);
      matched[column] = word[position];
      [nextColumn, next] = [column + 1, position + 1];
    }
    before[nextColumn] = word.slice(next);
    return { matched, before };
  });
  const room = Array.from({ length: width + 1 }, (_, column) =>
    placed.reduce((most, { before }) => Math.max(most, before[column].length), 0),
  );
  const spread = (matched: Row, before: Row[] = []) =>
    room.flatMap((size, column) => {
      const inserted = before[column] ?? [];
      const gaps: Row = new Array(size - inserted.length).fill(GAP_SIGN);
      return [
        ...(column === 0 ? [...gaps, ...inserted] : [...inserted, ...gaps]),
        ...matched.slice(column, column + 1),
      ];
    });
  return [...block.map((row) => spread(row)), ...placed.map(({ matched, before }) => spread(matched, before))];
}

const withoutEmptyColumns = (block: Block) =>
  block.map((row) => row.filter((_, column) => block.some((other) => other[column] !== GAP_SIGN)));

/** The words most like all the others come first. */
function byCentrality(words: Row[]): Row[] {
  const totals = words.map(() => 0);
  for (let a = 0; a < words.length; a++)
    for (let b = 0; b < a; b++) {
      const { score } = pairUp([words[a]], words[b]);
      totals[a] += score;
      totals[b] += score;
    }
  return [...words.keys()].sort((a, b) => totals[b] - totals[a]).map((i) => words[i]);
}

/** Aligns a set's words for display: one row for each, all of one length, with "-" for a gap. */
export function alignWords(words: string[][]): string[][] {
  if (!words.length) return [];
  const keyOf = (word: Row) => word.join(" ");
  const distinct = [...new Map(words.map((word) => [keyOf(word), word]))].sort(([a], [b]) => (a < b ? -1 : 1));
  const step = Math.ceil(distinct.length / CORE_WORDS);
  const core = byCentrality(distinct.filter((_, i) => i % step === 0).map(([, word]) => word));
  const rest = distinct.filter((_, i) => i % step !== 0).map(([, word]) => word);

  let block: Block = [core[0]];
  for (const word of core.slice(1)) block = extend(block, [word]);
  // The early words were placed before most others were seen, so each is taken out and fitted once more.
  if (core.length > 2) for (const word of core) block = extend(withoutEmptyColumns(block.slice(1)), [word]);
  block = extend(block, rest);

  const rows = new Map([...core, ...rest].map((word, i) => [keyOf(word), block[i]]));
  return words.map((word) => [...(rows.get(keyOf(word)) as Row)]);
}
