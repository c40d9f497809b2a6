import { detectAuto } from "../auto/detect-auto";
import { InputError } from "../input-error";
import type { Resources } from "../meaning/resources";
import { detectMorphemes } from "../morphemes/detect-morphemes";
import { detectBaseline } from "../thesis/baseline";
import { detectGeneral } from "../thesis/general";
import { detectGeneralSpecific } from "../thesis/general-specific";
import { detectNucleus } from "../thesis/nucleus";
import { asStem } from "../word";
import { detectAcrossConcepts } from "../wordlists/across-concepts";
import { detectWords } from "../wordlists/detect-words";
import type { Detection, DetectionRequest } from "./detection";
import { growIfAsked } from "./grow";
import { isDistanceMethod, type Method, type Settings } from "./settings";
import type { Execute } from "./task";

type Detect = (request: DetectionRequest, resources: Resources, execute: Execute) => Promise<Detection>;

const DETECTORS: Record<Method, Detect> = {
  auto: (request, ...rest) => {
    const { scope, wordlist } = request.settings;
    return (scope === "concept" ? detectWords : wordlist ? detectAcrossConcepts : detectAuto)(request, ...rest);
  },
  general: detectGeneral,
  "general-specific": detectGeneralSpecific,
  baseline: detectBaseline,
  nucleus: detectNucleus,
  sca: detectWords,
  lexstat: detectWords,
};

export function checkSettings(settings: Settings) {
  const { method, cluster, runs, byMorpheme, cuts } = settings;
  if (cluster && !isDistanceMethod(method))
    throw new InputError("Only the methods “sca” and “lexstat” have a choice of clustering.");
  if (runs !== undefined && method !== "lexstat")
    throw new InputError("Only the method “lexstat” has a number of runs.");
  if (settings.grow && byMorpheme) throw new InputError("Sets are grown at word or root level only.");
  if (cuts && !byMorpheme) throw new InputError("Words are cut only at morpheme level.");
  if (byMorpheme && !isDistanceMethod(method) && method !== "auto")
    throw new InputError("Morphemes are compared by the methods “auto”, “sca” and “lexstat”.");
}

/** Proposes cognate sets. The same request gives the same sets, however `execute` spreads the work. */
export async function detect(request: DetectionRequest, resources: Resources, execute: Execute): Promise<Detection> {
  const { words, settings } = request;
  checkSettings(settings);
  const languages = new Set(words.flatMap((word) => (word.segments.length ? word.language : [])));
  if (languages.size < 2)
    throw new InputError({
      en:
        languages.size === 0
          ? "There are no words to compare. Add the dictionaries of two or more languages."
          : `Only ${[...languages][0]} has words, and cognates are found between languages. Add another language's dictionary.`,
      es: "Los cognados se buscan entre lenguas, y no hay dos que tengan palabras. Añada el diccionario de otra.",
    });
  if (settings.byMorpheme) return detectMorphemes(request, resources, execute);
  const stems = { ...request, words: words.map(asStem) };
  return growIfAsked(request, () => DETECTORS[settings.method](stems, resources, execute));
}
