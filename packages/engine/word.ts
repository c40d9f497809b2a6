/** A dictionary entry as detection sees it. Words are known by their index in the run's input. */
export interface Word {
  language: string;
  /** The source's spelling. */
  form: string;
  /** IPA segments, with "+" between morphemes. Empty when the form has no sounds; such a word stays alone. */
  segments: string[];
  /** The definition, its senses joined by "; ". In a wordlist, the concept. */
  gloss: string;
  partOfSpeech?: string;
  /** The source marks the word as borrowed. */
  loan?: boolean;
}
