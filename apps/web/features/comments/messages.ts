import { defineMessages } from "@/ui/messages";

export const messages = defineMessages({
  en: { comments: "Comments", write: "Write a comment", send: "Send", hint: "Enter sends; Shift+Enter starts a line" },
  es: {
    comments: "Comentarios",
    write: "Escriba un comentario",
    send: "Enviar",
    hint: "Intro envía; Mayús+Intro abre una línea",
  },
});
