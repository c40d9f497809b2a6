import { defineMessages } from "@/ui/messages";

export const messages = defineMessages({
  en: {
    title: "Export",
    about: "A table of the accepted sets, one row for each word.",
    download: "Download accepted sets",
    nothing: "Accept a set first.",
  },
  es: {
    title: "Exportar",
    about: "Una tabla de los conjuntos aceptados, con una fila por palabra.",
    download: "Descargar los conjuntos aceptados",
    nothing: "Acepte primero un conjunto.",
  },
});
