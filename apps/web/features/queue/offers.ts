import type { Member } from "@etymon/judgments/member";
import { SUGGESTION_KEYS } from "@/ui/keys";
import { SHOWN_CHANCE } from "../evidence/missing";
import type { Candidate, Merge, Suggestions } from "../evidence/use-suggestions";

export type Offer = Candidate | Merge;

export const wordsOf = (offer: Offer): Member[] => (offer.kind === "word" ? [offer.entry.id] : offer.members);

/** The offers that get a key, in the keys' order. The likely ones come first, so they keep theirs in the full list. */
export function keyedOffers({ likely, candidates, merges }: Suggestions, inFull: boolean): Offer[] {
  if (!inFull) return likely;
  const isBestOfLanguage = (candidate: Candidate) =>
    candidates.find((other) => other.entry.languageId === candidate.entry.languageId) === candidate;
  const others = [...candidates.filter(isBestOfLanguage), ...merges.slice(0, 1)];
  const offers = new Set([...likely, ...others.filter((offer) => offer.chance >= SHOWN_CHANCE)]);
  return [...offers].slice(0, SUGGESTION_KEYS.length);
}

/** The key of an offer among those that `keyedOffers` gave, if it has one. */
export const keyOfOffer = (keyed: Offer[], offer: Offer): string | undefined =>
  SUGGESTION_KEYS[keyed.findIndex((other) => String(wordsOf(other)) === String(wordsOf(offer)))];
