import { defineMessages } from "@/ui/messages";

export const messages = defineMessages({
  en: { download: "Download accepted sets", nothing: "Accept a set first." },
  es: { download: "Descargar los conjuntos aceptados", nothing: "Acepte primero un conjunto." },
});
