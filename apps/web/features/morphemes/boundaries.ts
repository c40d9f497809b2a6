// The edits to a word's boundaries. Each gives the word's new morphemes, or null if it cannot be made.
import { BOUNDARY } from "@etymon/engine/sounds/chart";
import type { Slice } from "@etymon/engine/sounds/segment-spans";
import type { Morpheme, WordParts } from "@etymon/judgments/parts/word-parts";

export interface CutWord {
  segments: string[];
  parts: WordParts;
  morphemes: Morpheme[];
}

/** The indexes of a slice's sounds. */
export const soundsIn = (segments: string[], [from, to]: Slice = [0, segments.length]) =>
  [...segments.keys()].slice(from, to).filter((at) => segments[at] !== BOUNDARY);

const startsOf = ({ morphemes }: CutWord) => morphemes.map(({ slice }) => slice[0]);

/** Two sounds that are written with one letter cannot be parted. */
function cutAt({ segments, parts }: CutWord, starts: number[]): Morpheme[] | null {
  const morphemes: Morpheme[] = [];
  for (const [i, from] of starts.entries()) {
    const sounds = soundsIn(segments, [from, starts[i + 1] ?? segments.length]);
    const slice: Slice = [from, sounds[sounds.length - 1] + 1];
    const member = parts.memberOf(slice);
    if (member === undefined || `${parts.sliceOf(member)}` !== `${slice}`) return null;
    morphemes.push({ member, slice });
  }
  return morphemes;
}

export function addBoundary(word: CutWord, before: number): Morpheme[] | null {
  const starts = startsOf(word);
  return starts.includes(before)
    ? null
    : cutAt(
        word,
        [...starts, before].sort((a, b) => a - b),
      );
}

/** A morpheme's boundary is the one before it, or for a word's first the one after it. */
const boundaryOf = (morpheme: number) => Math.max(1, morpheme);

export function removeBoundary(word: CutWord, morpheme: number): Morpheme[] | null {
  return word.morphemes.length > 1 ? cutAt(word, startsOf(word).toSpliced(boundaryOf(morpheme), 1)) : null;
}

/** To the nearest place on that side that leaves both morphemes a sound. */
export function moveBoundary(word: CutWord, morpheme: number, step: -1 | 1): Morpheme[] | null {
  const [starts, boundary] = [startsOf(word), boundaryOf(morpheme)];
  if (boundary >= starts.length) return null;
  const crossed = word.morphemes[step < 0 ? boundary - 1 : boundary];
  const places = soundsIn(word.segments, crossed.slice).slice(1);
  for (const place of step < 0 ? places.reverse() : places) {
    const morphemes = cutAt(word, starts.with(boundary, place));
    if (morphemes) return morphemes;
  }
  return null;
}

export const spell = (segments: string[], slice: Slice) =>
  soundsIn(segments, slice)
    .map((at) => segments[at])
    .join("");
