import { count, cuenta, defineMessages } from "@/ui/messages";

export const releaseMessages = defineMessages({
  en: {
    title: "Gold releases",
    about:
      "A release freezes the accepted sets under a name that you can cite, with their judges and sources. " +
      "It holds a table, JSON, word pairs and CLDF, and downloads the same whatever is edited later.",
    create: "New release",
    name: "Name",
    nameHint: "Such as 1.0. A release cannot be changed or removed.",
    notes: "Description",
    notesHint: "Optional: its licence, how to cite it, what is new.",
    uncited: (n: number) => `The release would name ${count(n, "dictionary", "dictionaries")} by a file name alone.`,
    cite: "Add citations",
    freeze: "Freeze the release",
    freezing: "Freezing…",
    languages: (n: number) => count(n, "language"),
    holds: "Holds",
    judgedBy: "Judged by",
    sources: "Sources",
  },
  es: {
    title: "Versiones de referencia",
    about:
      "Una versión congela los conjuntos aceptados bajo un nombre citable, con sus fuentes y quién los juzgó. " +
      "Contiene una tabla, JSON, pares de palabras y CLDF, y se descarga igual aunque luego se edite el proyecto.",
    create: "Nueva versión",
    name: "Nombre",
    nameHint: "Por ejemplo, 1.0. Una versión no se puede cambiar ni eliminar.",
    notes: "Descripción",
    notesHint: "Opcional: su licencia, cómo citarla, qué hay de nuevo.",
    uncited: (n) => `La versión citaría ${cuenta(n, "diccionario")} solo por el nombre de su archivo.`,
    cite: "Añadir las referencias",
    freeze: "Congelar la versión",
    freezing: "Congelando…",
    languages: (n) => cuenta(n, "lengua"),
    holds: "Contiene",
    judgedBy: "Juzgada por",
    sources: "Fuentes",
  },
});
