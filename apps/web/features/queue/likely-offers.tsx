import { joinSenses, sharedSense } from "@etymon/formats/senses";
import { Check, Merge, Plus } from "lucide-react";
import { KeyHint } from "@/ui/key-button";
import { SUGGESTION_KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { Tag } from "@/ui/tag";
import { Likelihood } from "../evidence/offer-lines";
import { useLanguageNames } from "../projects/use-language-names";
import { messages } from "./messages";
import { type Offer, wordsOf } from "./offers";

interface Props {
  offers: Offer[];
  isTaken(offer: Offer): boolean;
  onToggle?(offer: Offer): void;
}

/** The near misses and the groups that might merge, a line each. Taking one aligns its words on the card. */
export function LikelyOffers({ offers, isTaken, onToggle }: Props) {
  const t = useMessages(messages);
  const { nameOf } = useLanguageNames();
  return (
    <fieldset
      aria-label={t.offers}
      className="grid min-w-0 shrink-0 grid-cols-[auto_7.5rem_fit-content(45%)_minmax(0,1fr)] gap-x-3 px-[9px]"
    >
      {offers.map((offer, i) => {
        const isWord = offer.kind === "word";
        const forms = isWord ? offer.entry.form : offer.entries.map((entry) => entry.form).join(", ");
        const gloss = isWord ? joinSenses(offer.entry.senses) : sharedSense(offer.entries);
        const Icon = isTaken(offer) ? Check : isWord ? Plus : Merge;
        return (
          <button
            key={`${offer.kind} ${wordsOf(offer)}`}
            type="button"
            aria-pressed={isTaken(offer)}
            aria-keyshortcuts={SUGGESTION_KEYS[i]}
            disabled={!onToggle}
            onClick={() => onToggle?.(offer)}
            className="col-span-full grid h-6.5 grid-cols-subgrid items-center rounded-xs px-1 text-left not-disabled:cursor-pointer hover:bg-shade aria-pressed:bg-accent-wash"
          >
            <span className="flex w-12 items-center gap-1.5 text-muted">
              <Icon className="size-3.5" />
              {onToggle && <KeyHint name={SUGGESTION_KEYS[i]} />}
            </span>
            <span className="truncate text-[13px] text-muted">
              {isWord ? nameOf(offer.entry.languageId) : t.mergeWith(offer.members.length)}
            </span>
            <span className="min-w-91 truncate font-serif text-base" title={forms}>
              {forms}
            </span>
            <span className="flex items-center gap-1.5">
              <span className="mr-2.5 truncate font-serif text-[15px]" title={gloss}>
                {gloss}
              </span>
              {offer.setId && <Tag>{t.statuses.accepted}</Tag>}
              <Likelihood chance={offer.chance} />
            </span>
          </button>
        );
      })}
    </fieldset>
  );
}
