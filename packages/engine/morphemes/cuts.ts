import { groupByKey } from "../basics/group-by-key";
import type { Cut, Morpheme, WordPart } from "../pipeline/detection";
import type { Cutting } from "../pipeline/settings";
import { BOUNDARY } from "../sounds/chart";
import { features, soundKind } from "../sounds/features";
import type { Word } from "../word";

/** A word's boundaries, each by the index of the segment that follows it. */
export type Cuts = Map<number, Cut>;

/** A language with fewer words may lack boundaries by chance, so it is judged with all the others. */
const ENOUGH_WORDS = 1000;
/** A source marks its morphemes if this share of its words has a hyphen or +, or the second any boundary at all. */
const LEAST_MARKED = 0.01;
const LEAST_DIVIDED = 0.2;
/** A syllable is taken for a morpheme if this share of words has a tone, and the second has only one. */
const LEAST_TONAL = 0.8;
const LEAST_MONOSYLLABIC = 0.33;
/** If more words than this end in a consonant after a tone, tones stand on vowels and end no syllable. */
const MOST_WITH_CODA = 0.05;

const isTone = (segment: string) => soundKind(segment) === "tone";
const countOf = (segments: string[], test: (segment: string) => boolean) => segments.filter(test).length;

const hasCodaAfterTone = (segments: string[]) =>
  segments.length > 1 &&
  isTone(segments[segments.length - 2]) &&
  features(segments[segments.length - 1]).type === "consonant";

function cuttingFor(all: Word[]): Cutting {
  const words = all.filter(({ segments }) => segments.length > 0);
  const share = (test: (word: Word) => boolean) => words.filter(test).length / words.length;
  const boundaries = ({ segments }: Word) => countOf(segments, (segment) => segment === BOUNDARY);
  // A phrase's spaces are boundaries too, but no sign that anyone has analysed the words.
  if (share((word) => boundaries(word) > (word.form.match(/\s+/g)?.length ?? 0)) >= LEAST_MARKED) return "marked";
  if (share((word) => boundaries(word) > 0) >= LEAST_DIVIDED) return "marked";
  const syllabic =
    share(({ segments }) => segments.some(isTone)) >= LEAST_TONAL &&
    share(({ segments }) => countOf(segments, isTone) === 1) >= LEAST_MONOSYLLABIC &&
    share(({ segments }) => hasCodaAfterTone(segments)) <= MOST_WITH_CODA;
  return syllabic ? "tones" : "proposed";
}

/** How each word is cut, unless the run says: as its source marks it, or else in the way that suits its language. */
export function chooseCuttings(words: Word[], chosen?: Cutting): Cutting[] {
  const cuttings = new Array<Cutting>(words.length).fill(chosen ?? cuttingFor(words));
  if (chosen) return cuttings;
  for (const members of groupByKey(words.map(({ language }) => language))) {
    const own = members.map((word) => words[word]);
    const usual = own.length < ENOUGH_WORDS ? cuttings[members[0]] : cuttingFor(own);
    const hasAffixList = own.some(({ stem }) => stem);
    for (const word of members) cuttings[word] = usual === "proposed" && hasAffixList ? "marked" : usual;
  }
  return cuttings;
}

/** The boundaries that can be read off a word: its source's, its affixes' and perhaps those after its tones. */
export function markedCuts({ segments, stem }: Word, cutting: Cutting): Cuts {
  const cuts: Cuts = new Map();
  for (let at = 1; at < segments.length; at++) {
    if (segments[at - 1] === BOUNDARY) cuts.set(at, "source");
    else if (stem?.includes(at)) cuts.set(at, "affix");
    else if (cutting === "tones" && isTone(segments[at - 1])) cuts.set(at, "tone");
  }
  return cuts;
}

/** Makes each part that people have judged one morpheme of its word. Of two that overlap, the first stays. */
export function keepParts(cuts: Cuts[], judged: WordPart[]): void {
  const kept = new Map<number, WordPart[]>();
  for (const part of judged) {
    const { word, start, end } = part;
    const earlier = kept.get(word) ?? [];
    if (earlier.some((other) => other.start < end && start < other.end)) continue;
    kept.set(word, [...earlier, part]);
    for (let at = start + 1; at < end; at++) cuts[word].delete(at);
    for (const at of [start, end]) if (cuts[word].get(at) !== "source") cuts[word].set(at, "person");
  }
}

/** A word's morphemes, in order. None begins or ends with a boundary sign. */
export function cutWord(word: number, segments: string[], cuts: Cuts): Morpheme[] {
  const parts: Morpheme[] = [];
  let cut: Cut | undefined;
  for (const [at, segment] of segments.entries()) {
    cut = cuts.get(at) ?? cut;
    if (segment === BOUNDARY) continue;
    const last = parts.at(-1);
    if (last && !cut) last.end = at + 1;
    else parts.push({ word, start: at, end: at + 1, cut: (last && cut) ?? null });
    cut = undefined;
  }
  return parts;
}

/** A morpheme's sounds. A boundary of the source's that people have removed is left out. */
export const soundsOfPart = (words: Word[], { word, start, end }: WordPart) =>
  words[word].segments.slice(start, end).filter((segment) => segment !== BOUNDARY);

/** The words with a boundary sign between these morphemes, and nowhere else. */
export function writeCuts(words: Word[], parts: WordPart[]): Word[] {
  const cut = words.map((word): Word => ({ ...word, segments: [], stem: undefined }));
  for (const part of parts) {
    const { segments } = cut[part.word];
    if (segments.length > 0) segments.push(BOUNDARY);
    for (const sound of soundsOfPart(words, part)) segments.push(sound);
  }
  return cut;
}
