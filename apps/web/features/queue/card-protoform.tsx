import clsx from "clsx";
import { SuggestedProtoform } from "../correspondences/suggested-protoform";
import { useLevel } from "../projects/use-project";
import type { AlignedWord } from "../review/use-aligned-words";
import type { CardState } from "./use-card";

/** Beside the counts of a longer alignment there is no room. */
const MOST_COLUMNS_BESIDE = 17;

interface Props {
  state: CardState;
  words: AlignedWord[];
  isAccepted: boolean;
  isPaused: boolean;
}

/** The protoform of the words that accepting the card would keep, unless they have one. */
export function CardProtoform({ state: { card, outcome, acceptAs }, words, isAccepted, isPaused }: Props) {
  const isBeside = useLevel() !== "morpheme" && words[0]?.alignment.length <= MOST_COLUMNS_BESIDE;
  if (outcome.parts.length !== 1 || card.sets.some(({ protoform }) => protoform)) return null;
  const claimed = new Set(outcome.parts[0].claimed);
  return (
    <div className={clsx("relative ml-auto flex h-7 w-fit", isBeside && "-mt-7")}>
      <SuggestedProtoform
        words={words}
        counts={(member) => claimed.has(member) && card.markOf(member) === "certain"}
        onAccept={!isPaused && acceptAs}
        acceptsSet={!isAccepted}
      />
    </div>
  );
}
