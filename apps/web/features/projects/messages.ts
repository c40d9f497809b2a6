import { count, cuenta, defineMessages } from "@/ui/messages";

export const messages = defineMessages({
  en: {
    projects: "Projects",
    noProjects: "A project holds the dictionaries of one language family. Start one, or look around the sample first.",
    projectName: "Name of a new project",
    create: "Create project",
    openSample: "Open the sample",
    sample: {
      name: "Polynesian sample",
      description:
        "Five Polynesian languages. A language model wrote these words and definitions, to show how Etymon works: do not cite them or measure accuracy on them.",
    },
    noDictionaries: "No dictionaries yet",
    screensLabel: "Screens of the project",
    screens: {
      overview: "Overview",
      queue: "Queue",
      sets: "Sets",
      lexicon: "Lexicon",
      history: "History",
      languages: "Languages",
      import: "Import",
      evaluate: "Evaluate",
      export: "Export",
    },
    uploadFirst: "Upload dictionaries of two or more related languages, and Etymon will propose cognate sets.",
    upload: "Upload dictionaries",
    review: "Review",
    reviewSets: "Review the sets",
    size: (languages: number, entries: number) =>
      `${count(languages, "language")}, ${count(entries, "entry", "entries")}`,
    tally: (open: number, accepted: number) =>
      `${count(open, "proposal")} to review, ${count(accepted, "set")} accepted`,
  },
  es: {
    projects: "Proyectos",
    noProjects: "Un proyecto reúne los diccionarios de una familia de lenguas. Cree uno, o explore antes el ejemplo.",
    projectName: "Nombre de un proyecto nuevo",
    create: "Crear proyecto",
    openSample: "Abrir el ejemplo",
    sample: {
      name: "Ejemplo polinesio",
      description:
        "Cinco lenguas polinesias. Un modelo de lenguaje escribió estas palabras y definiciones para mostrar cómo funciona Etymon: no las cite ni mida la precisión con ellas.",
    },
    noDictionaries: "Aún sin diccionarios",
    screensLabel: "Pantallas del proyecto",
    screens: {
      overview: "Resumen",
      queue: "Cola",
      sets: "Conjuntos",
      lexicon: "Léxico",
      history: "Historial",
      languages: "Lenguas",
      import: "Importar",
      evaluate: "Evaluar",
      export: "Exportar",
    },
    uploadFirst: "Suba diccionarios de dos o más lenguas emparentadas y Etymon propondrá conjuntos de cognados.",
    upload: "Subir diccionarios",
    review: "Revisión",
    reviewSets: "Revisar los conjuntos",
    size: (languages, entries) => `${cuenta(languages, "lengua")}, ${cuenta(entries, "entrada")}`,
    tally: (open, accepted) =>
      `${cuenta(open, "propuesta")} por revisar, ${cuenta(accepted, "conjunto aceptado", "conjuntos aceptados")}`,
  },
});
