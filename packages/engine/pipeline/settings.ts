export const METHODS = ["auto", "general", "general-specific", "baseline", "nucleus", "sca", "lexstat"] as const;
export type Method = (typeof METHODS)[number];

/** The methods that link words up to a distance, so that a higher threshold finds more. */
export type DistanceMethod = "sca" | "lexstat";
export const isDistanceMethod = (method?: Method) => method === "sca" || method === "lexstat";

export const CLUSTERINGS = ["upgma", "mcl", "infomap"] as const;
export type Clustering = (typeof CLUSTERINGS)[number];

/**
 * The methods that have a model of their own to fit. “wordlist” is `auto` within concepts, and “morphemes”
 * proposes boundaries and links morphemes across concepts. “missing” ranks the candidates for a set.
 */
export const TRAINED_METHODS = ["auto", "general", "wordlist", "morphemes", "missing"] as const;
export type TrainedMethod = (typeof TRAINED_METHODS)[number];

/** What "cognate" means in a run: whole words descend from one proto-word, or they share a root. */
export const LEVELS = ["word", "root"] as const;
export type Level = (typeof LEVELS)[number];

/** Which words may share a set: those of one concept, or any. */
export const SCOPES = ["concept", "all"] as const;
export type Scope = (typeof SCOPES)[number];

/** Where words are cut into morphemes: only where that is marked, also after tones, or also where the run proposes. */
export const CUTTINGS = ["marked", "tones", "proposed"] as const;
export type Cutting = (typeof CUTTINGS)[number];

export interface Settings {
  method: Method;
  level: Level;
  /** Morphemes are clustered, and words share a set if all their morphemes do. */
  byMorpheme?: boolean;
  /** Left out, it is chosen from the words. */
  cuts?: Cutting;
  /** The words are all from wordlists, so that their glosses are concepts. */
  wordlist?: boolean;
  /** Left out, see `scopeOf`. */
  scope?: Scope;
  /** Only the accepted sets are given back, with the words that they gain. */
  grow?: boolean;
  /** For the distance methods. */
  cluster?: Clustering;
  /** The size of LexStat's random sample. */
  runs?: number;
  /** From 0 (find more) to 1 (fewer mistakes), or a distance. Left out, the method's own default. */
  threshold?: number;
  /** Left out, see `isOnePerLanguage`. */
  onePerLanguage?: boolean;
  /** ISO 639-1 code of the definitions' language. Left out, it is recognised from them. */
  glossLanguage?: string;
  seed: number;
}

/** A level as people choose it. */
export type ChosenLevel = Level | "morpheme";

export const atLevel = (level: ChosenLevel): Pick<Settings, "level" | "byMorpheme"> =>
  level === "morpheme" ? { level: "word", byMorpheme: true } : { level };

export const levelOf = ({ level, byMorpheme }: Pick<Settings, "level" | "byMorpheme">): ChosenLevel =>
  byMorpheme ? "morpheme" : level;

/** Wordlists are compared within concepts. So are dictionaries by the methods made for wordlists, as in the thesis. */
export const scopeOf = ({ scope, method }: Partial<Settings>, wordlist = false): Scope =>
  scope ?? (wordlist || isDistanceMethod(method) ? "concept" : "all");

/** A language's words for one concept are often variants of one word, so a wordlist's set may hold several. */
export const isOnePerLanguage = (settings: Partial<Settings>) =>
  settings.onePerLanguage ??
  (settings.level === "word" && !settings.byMorpheme && !settings.wordlist && scopeOf(settings) === "all");
