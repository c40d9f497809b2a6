import { count, cuenta, defineMessages } from "@/ui/messages";

export const messages = defineMessages({
  en: {
    find: "Find cognates",
    findAgain: "Find cognates again",
    keepsDecisions: "A new run keeps every decision: accepted sets stay together, and separated words stay apart.",
    levelQuestion: "Whole words or roots?",
    levels: {
      word: {
        name: "Whole words",
        about: "The words descend from one ancestral word, affixes and all.",
        example: "night, Nacht, natt; but not nightly",
      },
      root: {
        name: "Roots",
        about: "The words share a root, so derivatives join the set.",
        example: "night, nightly, Nacht, nächtlich, natt",
      },
    },
    moreSettings: "More settings",
    method: "Method",
    methods: {
      auto: "Comparative method",
      general: "Resemblance in sound and meaning",
      "general-specific": "Resemblance, with a model for each language pair",
      baseline: "Same definition and same first sound",
    },
    recommended: "(recommended)",
    methodHints: {
      auto: "Learns this family’s regular sound correspondences, and searches again with them.",
      general: "St Arnaud’s General model (2017). For comparison, and for small dictionaries.",
      "general-specific": "St Arnaud’s General and Specific models (2017). For comparison, and for small dictionaries.",
      baseline: "A simple rule that finds few sets and makes few mistakes.",
    },
    strictness: "Strictness",
    findMore: "Find more",
    fewerMistakes: "Fewer mistakes",
    onePerLanguage: "At most one word from each language in a set",
    glossLanguage: "Language of the definitions",
    glossLanguages: { "": "Recognise it", en: "English", es: "Spanish", und: "Another language" },
    start: "Start",
    waiting: "Waiting for a worker…",
    stages: {
      read: "Reading entries",
      download: "Downloading word vectors",
      featurize: "Comparing words",
      classify: "Scoring pairs",
      cluster: "Forming sets",
      store: "Storing proposals",
    },
    round: (n: number) => `round ${n}`,
    cancelRun: "Cancel run",
    runs: "Runs",
    run: (n: number) => `Run ${n}`,
    columns: ["Run", "Settings", "Result"],
    evaluate: (n: number) => `Evaluate run ${n}`,
    oneEach: "One word per language",
    severalEach: "Several words per language",
    definedIn: (language: string) => `Definitions in ${language}`,
    allLanguages: "All languages take part.",
    leftOut: (names: string[]) => `Left out: ${names.join(", ")}.`,
    chooseLanguages: "Choose languages",
    noneAtLevel:
      "There is no run at this level yet. The other level’s sets and runs are kept: switch back to see them.",
    askCurator: "There are no proposals yet. Ask a curator of the project to start a run.",
    news: {
      fresh: (run: number, n: number) =>
        n
          ? `Run ${run} found ${count(n, "new proposal")} since the previous run.`
          : `Run ${run} found nothing new since the previous run.`,
      extending: (n: number) => `Of these, ${count(n, "adds", "add")} words to an accepted set.`,
      repeated: (n: number) => `${count(n, "was", "were")} proposed before.`,
      settled: (n: number) => `${count(n, "was", "were")} already accepted or rejected.`,
      conflicting: (n: number) => `${count(n, "goes", "go")} against a decision, which stands.`,
    },
    current: "under review",
    cancelled: "Cancelled",
    result: (sets: number, entries: number, seconds: number) =>
      `${count(sets, "set")} among ${count(entries, "entry", "entries")}, in ${seconds}\u00a0s`,
    vectors: (name: string) => `Word vectors: ${name}`,
  },
  es: {
    find: "Buscar cognados",
    findAgain: "Volver a buscar cognados",
    keepsDecisions:
      "Una búsqueda nueva respeta todas las decisiones: los conjuntos aceptados siguen juntos y las palabras separadas, aparte.",
    levelQuestion: "¿Palabras enteras o raíces?",
    levels: {
      word: {
        name: "Palabras enteras",
        about: "Las palabras descienden de una misma palabra ancestral, con todo y afijos.",
        example: "noche, nuit, notte; pero no anochecer",
      },
      root: {
        name: "Raíces",
        about: "Las palabras comparten una raíz, así que los derivados entran en el conjunto.",
        example: "noche, anochecer, nuit, notte, nottata",
      },
    },
    moreSettings: "Más opciones",
    method: "Método",
    methods: {
      auto: "Método comparativo",
      general: "Parecido en sonido y significado",
      "general-specific": "Parecido, con un modelo por cada par de lenguas",
      baseline: "Misma definición y mismo primer sonido",
    },
    recommended: "(recomendado)",
    methodHints: {
      auto: "Aprende las correspondencias fonéticas regulares de esta familia y vuelve a buscar con ellas.",
      general: "El modelo General de St Arnaud (2017). Para comparar, y para diccionarios pequeños.",
      "general-specific":
        "Los modelos General y Específico de St Arnaud (2017). Para comparar, y para diccionarios pequeños.",
      baseline: "Una regla sencilla que encuentra pocos conjuntos y se equivoca poco.",
    },
    strictness: "Exigencia",
    findMore: "Encontrar más",
    fewerMistakes: "Menos errores",
    onePerLanguage: "Como máximo una palabra de cada lengua por conjunto",
    glossLanguage: "Idioma de las definiciones",
    glossLanguages: { "": "Reconocerlo", en: "Inglés", es: "Español", und: "Otro idioma" },
    start: "Empezar",
    waiting: "En espera de un proceso de trabajo…",
    stages: {
      read: "Leyendo entradas",
      download: "Descargando vectores de palabras",
      featurize: "Comparando palabras",
      classify: "Puntuando pares",
      cluster: "Formando conjuntos",
      store: "Guardando propuestas",
    },
    round: (n) => `ronda ${n}`,
    cancelRun: "Cancelar la búsqueda",
    runs: "Búsquedas",
    run: (n) => `Búsqueda ${n}`,
    columns: ["Búsqueda", "Opciones", "Resultado"],
    evaluate: (n) => `Evaluar la búsqueda ${n}`,
    oneEach: "Una palabra por lengua",
    severalEach: "Varias palabras por lengua",
    definedIn: (language) => `Definiciones en ${language}`,
    allLanguages: "Participan todas las lenguas.",
    leftOut: (names) => `Se excluye: ${names.join(", ")}.`,
    chooseLanguages: "Elegir lenguas",
    noneAtLevel:
      "Aún no hay ninguna búsqueda en este nivel. Los conjuntos y las búsquedas del otro se conservan: vuelva a él para verlos.",
    askCurator: "Aún no hay propuestas. Pida a quien coordina el proyecto que inicie una búsqueda.",
    news: {
      fresh: (run, n) =>
        n
          ? `La búsqueda ${run} halló ${cuenta(n, "propuesta nueva", "propuestas nuevas")} respecto a la anterior.`
          : `La búsqueda ${run} no halló nada nuevo respecto a la anterior.`,
      extending: (n) => `De ellas, ${cuenta(n, "añade", "añaden")} palabras a un conjunto aceptado.`,
      repeated: (n) => `${cuenta(n, "ya se había propuesto", "ya se habían propuesto")}.`,
      settled: (n) => `${cuenta(n, "ya estaba aceptada o rechazada", "ya estaban aceptadas o rechazadas")}.`,
      conflicting: (n) => `${cuenta(n, "contradice", "contradicen")} una decisión, que se mantiene.`,
    },
    current: "en revisión",
    cancelled: "Cancelada",
    result: (sets, entries, seconds) =>
      `${cuenta(sets, "conjunto")} entre ${cuenta(entries, "entrada")}, en ${seconds}\u00a0s`,
    vectors: (name) => `Vectores de palabras: ${name}`,
  },
});
