/** In the proto-language's sounds. */
export interface Affixes {
  prefix?: string;
  suffix?: string;
}

export interface Derivation extends Affixes {
  partOfSpeech: string;
  /** Ways to word the derivative, with _ for the base's definition. */
  frames: string[];
}

/** What a word means, apart from how any one dictionary words it. */
export interface Meaning {
  partOfSpeech: string;
  /** One dictionary's definition. Each call may word it differently. */
  define(): string;
  /** A neighbouring meaning, to which a word may shift. */
  drift(): Meaning;
  derive(): Affixes & { meaning: Meaning };
}
