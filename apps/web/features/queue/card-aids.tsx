import { entryOf } from "@etymon/judgments/member";
import { Check } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { KeyButton, KeyHint } from "@/ui/key-button";
import { KEYS, SUGGESTION_KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { PANEL } from "@/ui/page";
import { useKeys } from "@/ui/use-keys";
import { Comments } from "../comments/comments";
import { WordPicker } from "../entries/word-picker";
import { Missing } from "../evidence/missing";
import { useSuggestions } from "../evidence/use-suggestions";
import { Why } from "../evidence/why";
import { useOpenParts } from "../morphemes/edit-parts";
import type { GroupIndex } from "../review/group-index";
import type { Group } from "../review/groups";
import { BLANK, cardWords } from "./card-draft";
import { LikelyOffers } from "./likely-offers";
import { messages } from "./messages";
import { keyedOffers, keyOfOffer, type Offer, wordsOf } from "./offers";
import type { CardState } from "./use-card";

export type Panel = "missing" | "why" | null;

interface Props {
  index: GroupIndex;
  group: Group;
  state: CardState;
  /** It stays open from card to card. */
  panel: Panel;
  onPanel(panel: Panel): void;
  /** Further buttons. */
  children: ReactNode;
}

/** What stands under a card: who might join it, why it was proposed, and what people have said of it. */
export function CardAids({ index, group, state: { card, subject, draft, add }, panel, onPanel, children }: Props) {
  const t = useMessages(messages);
  const [isFinding, setFinding] = useState(false);
  const commentBox = useRef<HTMLTextAreaElement>(null);
  // The offers are for the card as it came, so that taking one does not move the keys of the others.
  const { members } = cardWords(index, group, BLANK);
  const suggestions = useSuggestions(members);
  const offers = suggestions ? keyedOffers(suggestions, panel === "missing") : [];
  const toggle = add && ((offer: Offer) => add(wordsOf(offer)));
  const isTaken = (offer: Offer) => wordsOf(offer).every((member) => draft.added.includes(member));
  const signOf = (offer: Offer) => {
    if (isTaken(offer)) return <Check className="text-accent" />;
    const key = keyOfOffer(offers, offer);
    return key && <KeyHint name={key} />;
  };

  const openParts = useOpenParts();
  const showing = (which: Panel) => !openParts && (() => onPanel(panel === which ? null : which));
  const find = add && (() => setFinding(true));
  const comment = add && (() => commentBox.current?.focus());
  useKeys({
    [KEYS.missing]: showing("missing"),
    [KEYS.why]: showing("why"),
    [KEYS.find]: find,
    [KEYS.comment]: comment,
    ...Object.fromEntries(offers.map((offer, i) => [SUGGESTION_KEYS[i], () => toggle?.(offer)])),
  });

  return (
    <>
      {panel !== "missing" && offers.length > 0 && <LikelyOffers offers={offers} isTaken={isTaken} onToggle={toggle} />}
      <div className="flex shrink-0 items-start gap-1">
        {!openParts &&
          (["missing", "why"] as const).map((which) => (
            <KeyButton
              key={which}
              tone="quiet"
              name={KEYS[which]}
              action={showing(which)}
              aria-expanded={panel === which}
              className="mt-0.5 aria-expanded:bg-accent-wash aria-expanded:text-ink"
            >
              {t.buttons[which]}
            </KeyButton>
          ))}
        {add && (
          <>
            <KeyButton tone="quiet" className="mt-0.5" name={KEYS.find} action={find}>
              {t.buttons.find}
            </KeyButton>
            {children}
            <KeyButton tone="quiet" className="mt-0.5 ml-auto" name={KEYS.comment} action={comment}>
              {t.buttons.comment}
            </KeyButton>
          </>
        )}
        <div className="-m-1 flex max-h-40 w-[30rem] flex-col-reverse overflow-y-auto p-1">
          <Comments ref={commentBox} {...subject} />
        </div>
      </div>
      {panel && (
        <section
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
          tabIndex={0}
          aria-label={t.buttons[panel]}
          className={`${PANEL} min-h-44 shrink-[100] overflow-y-auto px-4 py-3`}
        >
          {panel === "why" ? (
            <Why members={card.members} withAlignment={false} />
          ) : (
            <Missing members={members} onAdd={toggle} onMerge={toggle} sign={signOf} />
          )}
        </section>
      )}
      {isFinding && (
        <WordPicker
          title={t.keys.find}
          exclude={card.members.map(entryOf)}
          onPick={(entry) => (openParts ? openParts([...card.members, entry.id]) : add?.([entry.id]))}
          onClose={() => setFinding(false)}
        />
      )}
    </>
  );
}
