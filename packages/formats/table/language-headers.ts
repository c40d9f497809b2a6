// What a header such as `Papantla (IPA)` or `sora_form` says: a language, and a label for what the column holds of it.
import { foldName } from "./column-names";

const TRANSCRIPTION =
  /^(ipa|afi|phon|phon(etic|emic|ological|ology)|fonologia|fon(etic|emic|ologic)[ao]|transcription|transcripcion|americanista?|broad|narrow|amplia|estrecha|underlying|surface|subyacente|superficial)$/;
const SPELLING =
  /^(ortho?|orthograph(y|ic)|ortografi(a|c[ao])|spelling|escritura|grafia|practical|practic[ao]|original|normali[sz](ed|ad[ao]))$/;
const FORM = /^(form|forma|word|palabra)$/;
const CODES = /^cog(ids?|sets?|nacy|nacion|nates?[a-z]*|nados?)?$/;
/** Only beside a label, and never the last word left: `en_form` is of English. */
const FILLER = /^(en|in|de|del|of)$/;
const CODE_FILLER = /^(ids?|sets?|class|codes?|codigos?|conjuntos?)$/;

const wordsIn = (name: string) =>
  [...name.matchAll(/[\p{L}\p{M}\p{N}]+/gu)].map(({ 0: text, index }) => ({ word: foldName(text), index }));
const hasWord = (pattern: RegExp) => (name: string) => wordsIn(name).some(({ word }) => pattern.test(word));

export const namesTranscription = hasWord(TRANSCRIPTION);
export const namesCodes = hasWord(CODES);
export const namesNotation = (name: string): boolean => namesTranscription(name) || hasWord(SPELLING)(name);

/** A header without the labels at its ends; "" if it has nothing else. */
export function languageInHeader(name: string): string {
  const words = wordsIn(name.replace(/ \(\d+\)$/, ""));
  const labels = [TRANSCRIPTION, SPELLING, FORM, CODES, ...(namesCodes(name) ? [CODE_FILLER] : [])];
  const isLabel = (at: number) => labels.some((label) => label.test(words[at].word));
  let [first, end] = [0, words.length];
  while (first < end && isLabel(end - 1)) end--;
  while (first < end && (isLabel(first) || (first > 0 && first < end - 1 && FILLER.test(words[first].word)))) first++;
  if (first === 0 && end === words.length) return name;
  if (first === end) return "";
  const rest = name.slice(words[first].index, words[end]?.index).replace(/[ _:.,([-]+$/, "");
  return /[([]/.test(rest) ? rest : rest.replace(/[)\]]$/, "");
}
