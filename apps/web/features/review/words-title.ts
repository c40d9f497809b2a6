import { GAP_SIGN } from "@etymon/engine/alignment/multiple";
import { sharedSense } from "@etymon/formats/senses";
import type { AlignedWord } from "./use-aligned-words";

/** What some words mean, in quotes. A long group of parts is an affix's, and goes by its commonest sounds. */
export function titleOfWords(words: AlignedWord[]): string | undefined {
  const [first] = words;
  if (first?.alike && typeof first.member === "string")
    return first.alignment.filter((cell) => cell !== GAP_SIGN).join("");
  const sense = sharedSense(words.map(({ entry, member }) => ({ senses: entry.senses, isPart: member !== entry.id })));
  return sense && `‘${sense}’`;
}
