/** The dictionary forms that a token may be an inflection of, the likeliest first; at least one. */
export type Lemmatizer = (token: string) => string[];

/** Snowball's names for the languages that it stems. A stem stands in for the lemma. */
const STEMMERS: Record<string, string> = {
  ar: "arabic",
  ca: "catalan",
  cs: "czech",
  da: "danish",
  de: "german",
  es: "spanish",
  eu: "basque",
  fi: "finnish",
  fr: "french",
  ga: "irish",
  hu: "hungarian",
  hy: "armenian",
  it: "italian",
  nl: "dutch",
  no: "norwegian",
  pt: "portuguese",
  ro: "romanian",
  ru: "russian",
  sl: "slovene",
  sv: "swedish",
  ta: "tamil",
  tr: "turkish",
};

/** The libraries are large, so each is loaded only by a run that needs it. */
export async function loadLemmatizer(language: string | null): Promise<Lemmatizer> {
  if (language === "en") {
    const { verb, noun, adjective } = (await import("wink-lemmatizer")).default;
    return (token) => {
      // Its tables are plain objects, which answer "constructor" with a function.
      const lemmas = [verb(token), noun(token), adjective(token)].filter((lemma) => typeof lemma === "string");
      return [...new Set([...lemmas.filter((lemma) => lemma !== token), ...lemmas, token])];
    };
  }
  if (language === null || !Object.hasOwn(STEMMERS, language)) return (token) => [token];
  const loaded = await import("snowball-stemmers");
  // Node gives this CommonJS package's exports as the default, and tsx as the module itself.
  const stemmer = (loaded.default ?? loaded).newStemmer(STEMMERS[language]);
  return (token) => [stemmer.stem(token)];
}
