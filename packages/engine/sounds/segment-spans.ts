// Where a form's segments lie in its spelling. A part of a word is kept as a range of the spelling, and exported as a
// slice of the segments.
import { Aligner, GAP } from "../alignment/aligner";
import { packRows } from "../rows";

/** In code points, without its end. */
export interface Range {
  start: number;
  end: number;
}

const baseOf = (text: string) => text.normalize("NFD").toLowerCase()[0];
const isBreak = (character: string) => /[\s\-+=_‐·]/.test(character);

/**
 * The code point at which each segment starts, and then the form's length. The letters of the two are aligned, so
 * this needs no profile, and works for a source's own segments. A "+" that the spelling lacks has no width.
 */
function startsOf(form: string, segments: string[]): number[] {
  const written = [...form];
  const sounds = segments.flatMap((segment, index) => (segment === "+" && !written.some(isBreak) ? [] : index));
  const score = (character: string, segment: string) => {
    if (isBreak(character) || segment === "+") return isBreak(character) && segment === "+" ? 4 : -9;
    return baseOf(character) === baseOf(segment) ? 3 : /[\p{M}\p{Lm}:'’]/u.test(character) ? 0.5 : 1;
  };
  // Of two equal alignments, that whose segments start earlier wins: "ch" starts at its c.
  const matches = written.flatMap((character, at) => sounds.map((i) => score(character, segments[i]) - at / 4096));
  const scorer = {
    matches: Float32Array.from(matches),
    firstGaps: new Float32Array(written.length),
    secondGaps: new Float32Array(sounds.length),
  };
  const aligner = new Aligner(packRows([[...written.keys()], [...sounds.keys()]]), scorer, "global");
  aligner.align(0, 1);
  const starts: number[] = new Array(segments.length + 1).fill(written.length);
  for (let k = 0; k < aligner.length; k++)
    if (aligner.first[k] !== GAP && aligner.second[k] !== GAP)
      starts[sounds[aligner.second[k] - written.length]] = aligner.first[k];
  for (let i = segments.length - 1; i >= 0; i--) starts[i] = Math.min(starts[i], starts[i + 1]);
  return starts;
}

/** Null if the spelling has no letter for these segments. */
export function rangeOfSlice(form: string, segments: string[], [from, to]: [number, number]): Range | null {
  const starts = startsOf(form, segments);
  return starts[from] < starts[to] ? { start: starts[from], end: starts[to] } : null;
}

/** The segments that start within a range, without a boundary at either edge; null if there are none. */
export function sliceOfRange(form: string, segments: string[], { start, end }: Range): [number, number] | null {
  const starts = startsOf(form, segments);
  const inside = (segment: string, i: number) => segment !== "+" && starts[i] >= start && starts[i] < end;
  const from = segments.findIndex(inside);
  return from < 0 ? null : [from, segments.findLastIndex(inside) + 1];
}
