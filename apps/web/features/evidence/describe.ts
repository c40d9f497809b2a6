import type { Reflex } from "@etymon/engine/explanation/aligned-sets";
import type { Doubt } from "@etymon/engine/explanation/doubt";
import { showSound } from "@etymon/engine/patterns/notation";
import type { LanguageNames } from "../projects/use-language-names";
import type { messages } from "./messages";

type Messages = (typeof messages)["en"];

/** "k ~ tʃ ~ ∅" */
export const showCorrespondence = (reflexes: Reflex[]) => reflexes.map(({ sound }) => showSound(sound)).join(" ~ ");

/** A doubt in a few words. */
export function nameDoubt(t: Messages, doubt: Doubt): string {
  switch (doubt.kind) {
    case "loan":
      return doubt.marked ? t.reasons.markedLoan : t.reasons.loan;
    case "meaning":
      return doubt.remote ? t.reasons.remoteMeaning : t.reasons.meaning;
    case "correspondence":
      return t.reasons[doubt.rejected ? "rejected" : "correspondence"](showCorrespondence([doubt.own, doubt.other]));
    default:
      return t.reasons[doubt.kind][doubt.side];
  }
}

/** What a doubt rests on. */
export function detailDoubt(t: Messages, doubt: Doubt, { nameOf }: LanguageNames): string {
  const named = ({ language, sound }: Reflex) => `${nameOf(language)} ${showSound(sound)}`;
  switch (doubt.kind) {
    case "loan":
      return doubt.marked ? t.details.markedLoan : t.details.loan;
    case "meaning":
      return doubt.remote ? t.details.remoteMeaning : t.details.meaning;
    case "correspondence":
      if (doubt.rejected) return t.details.rejected(named(doubt.own), named(doubt.other));
      return t.details.correspondence(named(doubt.own), named(doubt.other), doubt.count);
    default:
      return t.details[doubt.kind](
        `${doubt.side === "start" ? "" : "-"}${doubt.sounds.join("")}${doubt.side === "end" ? "" : "-"}`,
      );
  }
}
