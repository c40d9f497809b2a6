import { cifra, count, cuenta, defineMessages, figure } from "@/ui/messages";

export const messages = defineMessages({
  en: {
    agreement: "Agreement",
    adjudicate: "Adjudicate and publish",
    none: "No proposal has been decided by two people yet. The figures appear as soon as one is.",
    figures: { kappa: "Cohen's kappa", alpha: "Krippendorff's alpha", bCubed: "B-cubed F", raw: "Raw agreement" },
    undefined: "undefined",
    over: (pairs: number, items: number) => `Over ${count(pairs, "word pair")} in ${count(items, "proposal")}.`,
    identical: (n: number) => `Everyone gave the very same sets for ${figure(n)} of those.`,
    withoutAdded: (figures: string) => `Without added words: ${figures}`,
    noVariation: "Kappa and alpha are undefined while every pair has been given the same one answer.",
    columns: ["Annotators", "Proposals", "Pairs", "Both", "1st only", "2nd only", "Neither", "Raw", "κ", "α", "B³"],
    cognateFor: "Both, 1st only, 2nd only and Neither count the word pairs by who calls them cognate.",
    method: "How it is counted",
    rules: [
      "The unit is a pair of words within a proposal, with the words that either person added.",
      "Two words count as cognate if the person put them in one set, and otherwise not. A word that is dropped, rejected, marked as a loan or not added is in no set.",
      "Unsure proposals, doubtful and “cf.” words, and pairs of two words that only the other person added count as missing.",
      "The other person may never have seen an added word, so the figures are also given without those.",
    ],
    chance:
      "Kappa and alpha allow for chance. Where nearly all pairs are cognate they are low even at high raw agreement, so report both.",
    layers: "Annotators' layers",
    format: "Format",
    session: "Session",
    inRelease: (blind: boolean, people: number, adjudicated: number) =>
      `${blind ? "blind" : "open"}, ${count(people, "annotator")}, ${figure(adjudicated)} adjudicated`,
    wordPairs: (n: number) => count(n, "word pair"),
  },
  es: {
    agreement: "Acuerdo",
    adjudicate: "Arbitrar y publicar",
    none: "Aún no hay ninguna propuesta decidida por dos personas. Las cifras aparecerán en cuanto haya una.",
    figures: {
      kappa: "Kappa de Cohen",
      alpha: "Alfa de Krippendorff",
      bCubed: "F de B-cubed",
      raw: "Acuerdo observado",
    },
    undefined: "sin definir",
    over: (pairs, items) =>
      `Sobre ${cuenta(pairs, "par de palabras", "pares de palabras")} de ${cuenta(items, "propuesta")}.`,
    identical: (n) => `En ${cifra(n)} de ellas todos dieron los mismos conjuntos.`,
    withoutAdded: (figures) => `Sin las palabras añadidas: ${figures}`,
    noVariation: "Kappa y alfa no están definidas mientras todos los pares tengan una misma respuesta.",
    columns: [
      "Personas",
      "Propuestas",
      "Pares",
      "Ambas",
      "Solo la 1.ª",
      "Solo la 2.ª",
      "Ninguna",
      "Observado",
      "κ",
      "α",
      "B³",
    ],
    cognateFor:
      "Ambas, Solo la 1.ª, Solo la 2.ª y Ninguna cuentan los pares de palabras según quién los da por cognados.",
    method: "Cómo se cuenta",
    rules: [
      "La unidad es un par de palabras de una propuesta, incluidas las que añadió cualquiera de las dos personas.",
      "Dos palabras cuentan como cognadas si la persona las puso en un mismo conjunto, y si no, no. La que se descarta, se rechaza, se marca como préstamo o no se añade no está en ninguno.",
      "Las propuestas en duda, las palabras dudosas o «cf.» y los pares de dos palabras que solo añadió la otra persona cuentan como datos faltantes.",
      "Puede que la otra persona nunca viera una palabra añadida, así que las cifras se dan también sin ellas.",
    ],
    chance:
      "Kappa y alfa descuentan el azar. Si casi todos los pares son cognados, salen bajas aun con mucho acuerdo observado: dé ambas cifras.",
    layers: "Capas de cada persona",
    format: "Formato",
    session: "Sesión",
    inRelease: (blind, people, adjudicated) =>
      `${blind ? "a ciegas" : "abierta"}, ${cuenta(people, "persona")}, ${cuenta(adjudicated, "propuesta arbitrada", "propuestas arbitradas")}`,
    wordPairs: (n) => cuenta(n, "par de palabras", "pares de palabras"),
  },
});
