import { sumBy } from "@etymon/engine/basics/arithmetic";
import { searchKey } from "@etymon/engine/search-key";
import type { EntryText } from "@etymon/judgments/rows";
import { distance } from "fastest-levenshtein";

/** From here on, a form or a definition is taken for a corrected version of another. */
export const ALIKE = 0.5;
/** Only the beginning of a long definition is compared. */
const GLOSS_LENGTH = 200;
/** Under this, two definitions share letters by chance. */
const RESPELT_GLOSS = 0.7;
const FORM_WEIGHT = 0.55;

/** An entry's text without case or accents. */
export interface Folded {
  form: string;
  gloss: string;
  words: string[];
}

export function fold({ form, senses }: EntryText): Folded {
  const gloss = searchKey(senses.join(" ").slice(0, GLOSS_LENGTH));
  return { form: searchKey(form), gloss, words: [...new Set(gloss.match(/[\p{L}\p{N}]+/gu))] };
}

/** Each is from 0 to 1, and 1 for the same text. */
export interface Likeness {
  form: number;
  gloss: number;
  score: number;
}

const sharedLetters = (a: string, b: string) => (a === b ? 1 : 1 - distance(a, b) / Math.max(a.length, b.length));
const letters = (words: string[]) => sumBy(words, (word) => word.length);

/** Words count by their length, so that "de" and "to" make little likeness. A sense may have been added or dropped. */
function sharedWords(a: string[], b: string[]): number {
  const shared = letters(a.filter((word) => b.includes(word)));
  return shared && (shared / letters(a) + shared / letters(b)) / 2;
}

export function likeness(a: Folded, b: Folded): Likeness {
  const form = sharedLetters(a.form, b.form);
  const respelt = sharedLetters(a.gloss, b.gloss);
  const gloss = Math.max(sharedWords(a.words, b.words), respelt >= RESPELT_GLOSS ? respelt : 0);
  return { form, gloss, score: FORM_WEIGHT * form + (1 - FORM_WEIGHT) * gloss };
}
