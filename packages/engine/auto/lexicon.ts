import { groupByKey } from "../basics/group-by-key";
import { Numbering, row } from "../basics/rows";
import { type Trait, traitValue } from "../correspondences/association";
import type { LanguagePair } from "../correspondences/correspondences";
import { type Declared, foldAlternations, numberDeclared } from "../correspondences/declared";
import { encodeForms, type Forms, foldUnknownSymbols, soundIn } from "../correspondences/forms";
import { loanSuspector } from "../loans/suspect-loans";
import { type Definitions, readDefinitions } from "../meaning/definitions";
import { type Meanings, readMeanings } from "../meaning/meanings";
import type { Resources } from "../meaning/resources";
import { asidesOf } from "../meaning/senses";
import { decidesNothing, renumberDecisions } from "../pipeline/decisions";
import type { Decisions, DetectionRequest, Instructions } from "../pipeline/detection";
import { soundsOnly } from "../sounds/features";
import type { Word } from "../word";

import { countRelatives, type Relatives } from "./relatives";

export const LOAN = { none: 0, marked: 1, suspected: 2 } as const;

/**
 * A run's words, prepared once. Here and in all that reads it, words are numbered language by language, the largest
 * language first, and copies and those without sounds are left out.
 */
export interface Lexicon {
  /** The languages' names. */
  languages: string[];
  /** Each word's index in the request. */
  origins: Uint32Array;
  glossLanguage: string | null;
  forms: Forms;
  meanings: Meanings;
  traits: Record<"beginning" | "shortEnding" | "longEnding" | "functionWords" | "partOfSpeech", Trait>;
  relatives: Relatives;
  /** Per word, a value of LOAN. */
  loans: Uint8Array;
  /** Null if there are none. */
  decisions: Decisions | null;
  declared: Declared[];
}

/** The indexes of the wanted words that have sounds, by language, the largest first. */
export function sortLanguages(words: Word[], wanted = (_word: number) => true): number[][] {
  const languages = groupByKey(
    words.map((word, w) => (wanted(w) && soundsOnly(word.segments).length > 0 ? word.language : null)),
  );
  return languages.sort((a, b) => b.length - a.length || (words[a[0]].language < words[b[0]].language ? -1 : 1));
}

/** Every two languages, the larger first. A pair is known by its index here. */
export function languagePairs(count: number): LanguagePair[] {
  const pairs: LanguagePair[] = [];
  for (let first = 0; first < count; first++)
    for (let second = first + 1; second < count; second++) pairs.push([first, second]);
  return pairs;
}

export const sizeOf = ({ forms }: Lexicon, language: number) => forms.starts[language + 1] - forms.starts[language];

export async function prepareLexicon(
  request: DetectionRequest,
  languages: number[][],
  resources: Resources,
): Promise<Lexicon> {
  const origins = Uint32Array.from(languages.flat());
  const words = Array.from(origins, (origin) => request.words[origin]);
  const sounds = languages.map((members) => members.map((origin) => soundsOnly(request.words[origin].segments)));
  const names = languages.map(([first]) => request.words[first].language);
  const forms = encodeForms(foldUnknownSymbols(foldAlternations(sounds, names, request.declared)));
  const glosses = words.map((word) => word.gloss);
  const definitions = await readDefinitions([...glosses, ...glosses.map(asidesOf)], request.settings.glossLanguage);

  const meanings = await readMeanings(definitions, words.length, resources);
  const isSuspect = loanSuspector(definitions);
  const loanOf = (segments: string[], word: number) =>
    words[word].loan ? LOAN.marked : isSuspect(word, segments) ? LOAN.suspected : LOAN.none;
  const prepared = {
    languages: names,
    origins,
    glossLanguage: definitions.language,
    forms,
    meanings,
    relatives: countRelatives(forms, meanings.terms),
    traits: findTraits(words, forms, definitions),
    loans: Uint8Array.from(sounds.flat(), loanOf),
  };
  return instruct(prepared, request);
}

/** Gives prepared words what people have decided and declared, in place of anything earlier. */
export function instruct(
  prepared: Omit<Lexicon, "decisions" | "declared">,
  { decisions, declared }: Instructions,
): Lexicon {
  const numbers = new Map<number, number>();
  for (const [word, origin] of prepared.origins.entries()) numbers.set(origin, word);
  return {
    ...prepared,
    decisions:
      decisions && !decidesNothing(decisions) ? renumberDecisions(decisions, (word) => numbers.get(word)) : null,
    declared: numberDeclared(prepared.forms, prepared.languages, declared),
  };
}

function findTraits(words: Word[], { slots }: Forms, { senses, senseTokens, stop }: Definitions): Lexicon["traits"] {
  const trait = (valueAt: (word: number) => number) => new Uint16Array(words.length).map((_, word) => valueAt(word));
  const hash = (sum: number, value: number) => Math.imul(sum, 1009) + value + 1;
  const sounds = (from: number, to?: number) =>
    trait((word) =>
      traitValue(
        row(slots, word)
          .subarray(from, to)
          .reduce((sum, slot) => hash(sum, soundIn(slot)), 0),
      ),
    );
  const parts = new Numbering<string>();
  return {
    beginning: sounds(0, 3),
    shortEnding: sounds(-2),
    longEnding: sounds(-4),
    // "He ... it" and "... someone" tell a verb's valency, which its affixes mark.
    functionWords: trait((word) => {
      const last = row(senses, word).at(-1);
      return last === undefined
        ? 0
        : traitValue(row(senseTokens, last).reduce((sum, token) => (stop[token] ? hash(sum, token) : sum), 0));
    }),
    partOfSpeech: trait((word) => {
      const part = words[word].partOfSpeech;
      return part ? traitValue(parts.of(part.toLowerCase())) : 0;
    }),
  };
}
