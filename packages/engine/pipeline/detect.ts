import { detectAuto } from "../auto/detect-auto";
import { InputError } from "../input-error";
import type { Resources } from "../meaning/resources";
import { stemSegments } from "../sounds/affixes";
import { detectBaseline } from "../thesis/baseline";
import { detectGeneral } from "../thesis/general";
import { detectGeneralSpecific } from "../thesis/general-specific";
import type { Detection, DetectionRequest } from "./detection";
import type { Method } from "./settings";
import type { Execute } from "./task";

type Detect = (request: DetectionRequest, resources: Resources, execute: Execute) => Promise<Detection>;

const DETECTORS: Record<Method, Detect> = {
  auto: detectAuto,
  general: detectGeneral,
  "general-specific": detectGeneralSpecific,
  baseline: detectBaseline,
};

/** Proposes cognate sets. The same request gives the same sets, however `execute` spreads the work. */
export async function detect(request: DetectionRequest, resources: Resources, execute: Execute): Promise<Detection> {
  const { words, settings } = request;
  const languages = new Set(words.flatMap((word) => (word.segments.length ? word.language : [])));
  if (languages.size < 2)
    throw new InputError({
      en:
        languages.size === 0
          ? "There are no words to compare. Add the dictionaries of two or more languages."
          : `Only ${[...languages][0]} has words, and cognates are found between languages. Add another language's dictionary.`,
      es: "Los cognados se buscan entre lenguas, y no hay dos que tengan palabras. Añada el diccionario de otra.",
    });
  const stems = words.map((word) => (word.stem ? { ...word, segments: stemSegments(word), stem: undefined } : word));
  return DETECTORS[settings.method]({ ...request, words: stems }, resources, execute);
}
