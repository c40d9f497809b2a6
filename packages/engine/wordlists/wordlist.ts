import { groupByKey } from "../basics/group-by-key";
import { append } from "../basics/maps";
import { Numbering, packRows, type Rows } from "../basics/rows";
import { InputError } from "../input-error";
import { decidesNothing, renumberDecisions } from "../pipeline/decisions";
import type { Decisions, DetectionRequest } from "../pipeline/detection";
import { conceptKey, numberConcepts } from "../pipeline/scope";
import { BOUNDARY } from "../sounds/chart";
import { soundKind } from "../sounds/features";
import { soundClass } from "../sounds/sound-class";
import { numberLanguages } from "../thesis/word-pairs";
import type { Word } from "../word";
import type { Wording } from "../wording";
import { prosody } from "./prosody";

/** A segment as SCA sees it. */
export interface Letter {
  soundClass: string;
  position: string;
  /** Its word has a tone. */
  tonal: boolean;
}

/** Words ready to be compared. A piece is what gets clustered: a morpheme at morpheme level, otherwise a whole word. */
export interface Wordlist {
  byMorpheme: boolean;
  alphabet: Letter[];
  /** The letters of each word, and of each piece. A morpheme keeps the prosody that it has in its word. */
  words: Rows;
  pieces: Rows;
  /** The segments of `pieces.values`, as numbers. */
  segments: Uint32Array;
  /** Word w has the pieces from `firstPiece[w]` up to `firstPiece[w + 1]`. */
  firstPiece: Uint32Array;
  wordOf: Uint32Array;
  /** Per word. Homophones have the same form, and words are compared within their group. */
  forms: Uint32Array;
  languages: Uint32Array;
  concepts: Uint32Array;
  groups: Uint32Array;
  /** Each language's words that have sounds, in an order that owes nothing to that of the input. */
  byLanguage: number[][];
  /** About pieces. Absent if nothing has been decided. */
  decisions?: Decisions;
}

/** docs/limits.md lists these. */
const LIMITS = { languages: 500, piecesInGroup: 2000, pairs: 20_000_000 };

export function prepareWordlist(request: DetectionRequest): Wordlist {
  const { words, settings } = request;
  const [letters, sounds, forms] = [new Numbering<string>(), new Numbering<string>(), new Numbering<string>()];
  const pieces: number[][] = [];
  const segmentNumbers: number[] = [];
  const wordOf: number[] = [];
  const firstPiece = new Uint32Array(words.length + 1);
  const spelt = words.map(({ segments }, word) => {
    // A tone ends a syllable by itself, so a boundary after one is no letter, as in the data of the 2016 paper.
    const isLetter = (segment: string, at: number) =>
      segment !== BOUNDARY || at === 0 || soundKind(segments[at - 1]) !== "tone";
    const kept = segments.filter(isLetter);
    const positions = prosody(kept);
    const tone = positions.includes("T") ? "T" : "";
    const own = kept.map((segment, at) => letters.of(soundClass(segment) + positions[at] + tone));
    let piece: number[] | null = null;
    let next = 0;
    for (const [at, segment] of segments.entries()) {
      const letter = isLetter(segment, at) ? own[next++] : null;
      if (settings.byMorpheme && segment === BOUNDARY) piece = null;
      else if (letter !== null) {
        if (!piece) {
          piece = [];
          pieces.push(piece);
          wordOf.push(word);
        }
        piece.push(letter);
        segmentNumbers.push(sounds.of(segment));
      }
    }
    firstPiece[word + 1] = pieces.length;
    return own;
  });
  const languages = numberLanguages(words);
  const concepts = numberConcepts(words);
  const spellings = words.map(({ segments }) => segments.join(" "));
  const wordlist = {
    byMorpheme: Boolean(settings.byMorpheme),
    alphabet: letters.keys.map(([soundClass, position, tone]) => ({ soundClass, position, tonal: Boolean(tone) })),
    words: packRows(spelt),
    pieces: packRows(pieces),
    segments: Uint32Array.from(segmentNumbers),
    firstPiece,
    wordOf: Uint32Array.from(wordOf),
    forms: Uint32Array.from(spellings, (spelling) => forms.of(spelling)),
    languages,
    concepts,
    groups: settings.scope === "all" ? new Uint32Array(words.length) : concepts,
    byLanguage: sortByLanguage(words, spellings),
    decisions: decisionsAboutPieces(request, firstPiece),
  };
  checkSize(wordlist, request);
  return wordlist;
}

/** Alignments break their ties by which word is first, and samples are drawn by place, so all go by one order. */
function sortByLanguage(words: Word[], spellings: string[]): number[][] {
  const keys = words.map(({ gloss }, word) => `${conceptKey(gloss)}\t${spellings[word]}`);
  return groupByKey(words.map(({ language, segments }) => (segments.length ? language : null)))
    .map((own) => own.sort((x, y) => byCodeUnits(keys[x], keys[y])))
    .sort(([x], [y]) => byCodeUnits(words[x].language, words[y].language));
}

export const byCodeUnits = (a: string, b: string) => +(a > b) - +(a < b);

/** At morpheme level a request's decisions are about pieces already. A word without sounds is no piece. */
function decisionsAboutPieces({ settings, decisions }: DetectionRequest, firstPiece: Uint32Array) {
  if (!decisions || decidesNothing(decisions)) return undefined;
  if (settings.byMorpheme) return decisions;
  return renumberDecisions(decisions, (word) =>
    firstPiece[word + 1] > firstPiece[word] ? firstPiece[word] : undefined,
  );
}

/** The pieces of some words, in their order. */
export function piecesOf({ firstPiece }: Wordlist, words: number[]): number[] {
  const pieces = [];
  for (const word of words)
    for (let piece = firstPiece[word]; piece < firstPiece[word + 1]; piece++) pieces.push(piece);
  return pieces;
}

/** The pieces of each group, in the order of `byLanguage`. */
export function piecesByGroup(wordlist: Wordlist): number[][] {
  const groups = new Map<number, number[]>();
  for (const piece of piecesOf(wordlist, wordlist.byLanguage.flat()))
    append(groups, wordlist.groups[wordlist.wordOf[piece]], piece);
  return [...groups.values()];
}

function checkSize(wordlist: Wordlist, { words, settings }: DetectionRequest) {
  const check = (count: number, limit: number, what: Wording) => {
    if (count <= limit) return;
    const [found, most] = [count, limit].map((number) => number.toLocaleString("en"));
    throw new InputError({
      en: `This method would compare ${found} ${what.en}, and its limit is ${most}. Run a part of the words at a time.`,
      es: `Este método compararía ${found} ${what.es}, y su límite es ${most}. Busque en una parte de las palabras a la vez.`,
    });
  };
  check(wordlist.byLanguage.length, LIMITS.languages, { en: "languages", es: "lenguas" });
  let pairs = 0;
  for (const pieces of piecesByGroup(wordlist)) {
    const { gloss } = words[wordlist.wordOf[pieces[0]]];
    const what =
      settings.scope === "all"
        ? { en: "forms across concepts", es: "formas de distintos conceptos" }
        : { en: `forms for “${gloss}”`, es: `formas de «${gloss}»` };
    check(pieces.length, LIMITS.piecesInGroup, what);
    pairs += (pieces.length * (pieces.length - 1)) / 2;
  }
  check(pairs, LIMITS.pairs, { en: "pairs", es: "pares" });
}

/** Indexes into `byLanguage`. */
export type LanguagePair = [first: number, second: number];
export type WordPair = [first: number, second: number];

/** Every two languages, and each with itself, for its synonyms. */
export const pairLanguages = ({ byLanguage }: Wordlist) =>
  byLanguage.flatMap((_, second) => Array.from({ length: second + 1 }, (_, first): LanguagePair => [first, second]));

/** Gives a function that lists the pairs of words of two languages that have the same key, key by key. */
export function pairWordsBy({ byLanguage }: Wordlist, keys: Uint32Array): (languages: LanguagePair) => WordPair[] {
  const indexes = byLanguage.map((words) => {
    const index = new Map<number, number[]>();
    for (const word of words) append(index, keys[word], word);
    return index;
  });
  return ([first, second]) => {
    const pairs: WordPair[] = [];
    for (const [key, own] of indexes[first]) {
      const others = indexes[second].get(key) ?? [];
      for (let x = 0; x < own.length; x++)
        for (let y = first === second ? x + 1 : 0; y < others.length; y++) pairs.push([own[x], others[y]]);
    }
    return pairs;
  };
}
