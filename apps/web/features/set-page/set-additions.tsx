import { KeyHint } from "@/ui/key-button";
import { SUGGESTION_KEYS } from "@/ui/keys";
import { useKeys } from "@/ui/use-keys";
import { Missing } from "../evidence/missing";
import { useSuggestions } from "../evidence/use-suggestions";
import { useLayer } from "../layer/use-layer";
import { useCanJudge } from "../projects/use-project";
import { keyedOffers, keyOfOffer, type Offer } from "../queue/offers";
import { merge, place } from "./set-commands";
import type { OpenSet } from "./use-open-set";

/** From I on, the row of letters has other uses on this page. */
const KEYED = SUGGESTION_KEYS.indexOf("I");

/** The words and sets that might join this one, each one key or click from doing so. */
export function SetAdditions({ set }: { set: OpenSet }) {
  const layer = useLayer();
  const canJudge = useCanJudge();
  const suggestions = useSuggestions(set.members);
  const offers = canJudge && suggestions ? keyedOffers(suggestions, true).slice(0, KEYED) : [];
  function take(offer: Offer) {
    const command = offer.kind === "word" ? place(set, [offer.entry.id], "certain") : merge(set, offer.members);
    if (command) layer.give(command);
  }
  function sign(offer: Offer) {
    const name = keyOfOffer(offers, offer);
    return name && <KeyHint name={name} />;
  }
  useKeys(Object.fromEntries(offers.map((offer, i) => [SUGGESTION_KEYS[i], () => take(offer)])));
  return <Missing members={set.members} {...(canJudge && { onAdd: take, onMerge: take, sign })} />;
}
