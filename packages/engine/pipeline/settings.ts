export const METHODS = ["auto", "general", "general-specific", "baseline"] as const;
export type Method = (typeof METHODS)[number];

/** The methods that have a model of their own to fit. */
export const TRAINED_METHODS = ["auto", "general"] as const satisfies Method[];
export type TrainedMethod = (typeof TRAINED_METHODS)[number];

/** What "cognate" means in a run: whole words descend from one proto-word, or they share a root. */
export const LEVELS = ["word", "root"] as const;
export type Level = (typeof LEVELS)[number];

export interface Settings {
  method: Method;
  level: Level;
  /** From 0 (find more) to 1 (fewer mistakes). Left out, the method's own default. */
  threshold?: number;
  /** Left out, true at word level and false at root level. */
  onePerLanguage?: boolean;
  /** ISO 639-1 code of the definitions' language. Left out, it is recognised from them. */
  glossLanguage?: string;
  seed: number;
}
