import type { Wording } from "@etymon/engine/wording";

export const REFUSALS = {
  stale: {
    en: "The dictionaries have changed in the meantime, so nothing was done.",
    es: "Los diccionarios cambiaron entretanto, así que no se hizo nada.",
  },
  movedOn: {
    en: "This re-import has moved on in the meantime.",
    es: "Esta reimportación ya pasó a otra etapa.",
  },
  noCandidate: {
    en: "That is not one of this question's candidates.",
    es: "Esa entrada no está entre las candidatas de esta pregunta.",
  },
} satisfies Record<string, Wording>;
