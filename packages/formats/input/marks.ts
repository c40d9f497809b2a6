/** Any other mark is a yes, since dictionaries often name the lending language instead. */
const DENIAL = /^(|0|0[.,]0+|n|not?( .*)?|f|false|falso|native|nativ[oa]|inherited|none|null|n\/?a|[-–—?])$/i;

/** Whether a field for a yes or a no, such as a loan mark, says yes. */
export const isMarked = (text: string): boolean => !DENIAL.test(text);

/** Whether a note on a word's origin or use calls it borrowed. */
export const speaksOfLoan = (note: string): boolean =>
  /\b(loan|borrow|pr[eé]stamo|emprunt)|^(<|from|del) ?(sp|span|spanish|esp|español)\b|^(sp|esp|spanish|español)\.?$/i.test(
    note,
  ) && !/\b(not?|non)\b/i.test(note);

/** Whether a definition has a remark such as `(< esp. caballo)`. "Préstamo" alone may be what the word means. */
export const definesLoan = (definition: string): boolean =>
  /[([](<|from|del|préstamo del|loan from) ?(sp|span|spanish|esp|español)\b/i.test(definition);

/** What spreadsheets save for a failed formula, or a text such as `-tu` that they took for one. */
export const isSpreadsheetError = (text: string): boolean =>
  /^(#(NAME\?|¿NOMBRE\?|¡?(REF|VALUE|VALOR|ERROR)!|N\/[AD])|Err:5\d\d)$/.test(text);

export const homonymNumber = (text = ""): number | null => (/^\d{1,3}$/.test(text) ? Number(text) : null);

/** Keeps a value under a name, after any that is there. */
export function addField(fields: Record<string, string>, name: string, value: string): void {
  if (value) fields[name] = Object.hasOwn(fields, name) ? `${fields[name]}; ${value}` : value;
}

const WORD_CLASS =
  "n|s|v|sm|sf|nm|nf|vt|vi|vr|vb|vtr|adj|adv|pron|prep|postp?|num|conj|part|sust|intj|interj|ideo|det|dem|art|aux|" +
  "pref|suf|noun|verb|adjective|adverb|sustantivo|verbo|adjetivo|adverbio";
const PART_OF_SPEECH = new RegExp(`^(${WORD_CLASS})((\\. ?| )([mfti]|tr|intr|r|refl|pl|pos|inan|anim))*\\.? ?$`, "i");

/** Whether a text is a usual label for a part of speech, such as `s`, `v. tr.` or `noun`. */
export const isPartOfSpeech = (text: string): boolean => PART_OF_SPEECH.test(text);
