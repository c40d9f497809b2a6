import { defineMessages } from "@/ui/messages";

/** The buttons that mean the same wherever words are judged. */
export const cardButtons = defineMessages({
  en: {
    back: "Back",
    skip: "Skip",
    unsure: "Unsure",
    split: "Split off",
    doubtful: "Doubtful",
    loan: "Loan",
    compare: "Compare",
    clear: "Clear",
  },
  es: {
    back: "Atrás",
    skip: "Saltar",
    unsure: "En duda",
    split: "Separar",
    doubtful: "Dudosa",
    loan: "Préstamo",
    compare: "Comparar",
    clear: "Limpiar",
  },
});
