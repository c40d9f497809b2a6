import { count, cuenta, defineMessages } from "@/ui/messages";

export const listMessages = defineMessages({
  en: {
    imports: "Imports",
    aboutUndo:
      "Undoing an import takes its words out of the project and its sets. Nothing is deleted: restoring it brings back the words with their judgments.",
    entries: (n: number) => count(n, "entry", "entries"),
    languages: (n: number) => count(n, "language"),
    sets: (n: number, level: string) => `${count(n, "cognate set")} of ${level}`,
    levels: { word: "whole words", root: "roots", morpheme: "morphemes" },
    undone: "undone",
    replaced: "Another import has the same entries",
    failed: "failed; nothing was stored",
    underWay: "importing…",
    nothingToReport: "No row skipped or changed",
    report: (n: number) => `Report: ${count(n, "note")}`,
    showMore: "Show more",
    download: "Download the report",
    undo: "Undo import",
    restore: "Restore import",
  },
  es: {
    imports: "Importaciones",
    aboutUndo:
      "Deshacer una importación saca sus palabras del proyecto y de sus conjuntos. No se borra nada: al restaurarla vuelven las palabras con sus juicios.",
    entries: (n) => cuenta(n, "entrada"),
    languages: (n) => cuenta(n, "lengua"),
    sets: (n, level) => `${cuenta(n, "conjunto")} de cognados de ${level}`,
    levels: { word: "palabras enteras", root: "raíces", morpheme: "morfemas" },
    undone: "deshecha",
    replaced: "Otra importación tiene las mismas entradas",
    failed: "falló; no se guardó nada",
    underWay: "importando…",
    nothingToReport: "Ninguna fila omitida ni cambiada",
    report: (n) => `Informe: ${cuenta(n, "nota")}`,
    showMore: "Mostrar más",
    download: "Descargar el informe",
    undo: "Deshacer importación",
    restore: "Restaurar importación",
  },
});
