import { isFilledIn, type Rule } from "@etymon/engine/sounds/profile";
import type { Spelling } from "@etymon/engine/sounds/spelling";
import { tidyLine } from "@/ui/typed-text";

/** A rule's grapheme from what someone typed. */
export const toGrapheme = (typed: string) => tidyLine(typed.replaceAll("◌", "")).replaceAll(" ", "_");

/** Sets a grapheme's own rule where it stands, or removes it. */
export function withRule(spelling: Spelling, grapheme: string, ipa: string | null): Spelling {
  const at = spelling.rules.findIndex((rule) => rule.grapheme === grapheme);
  const others = spelling.rules.filter((rule) => rule.grapheme !== grapheme);
  return {
    ...spelling,
    rules: ipa === null ? others : others.toSpliced(at < 0 ? others.length : at, 0, { grapheme, ipa }),
  };
}

/** As it would be saved. */
export const finished = (spelling: Spelling): Spelling => ({
  ...spelling,
  rules: spelling.rules.map(({ grapheme, ipa }) => ({ grapheme, ipa: tidyLine(ipa) })).filter(isFilledIn),
});

/** Acute, grave, circumflex and caron, with the values that the IPA gives them. */
const TONES: Rule[] = [
  { grapheme: "\u0301", ipa: "˦" },
  { grapheme: "\u0300", ipa: "˨" },
  { grapheme: "\u0302", ipa: "˥˩" },
  { grapheme: "\u030c", ipa: "˩˥" },
];

export const marksTone = ({ rules }: Spelling) => rules.some(({ grapheme }) => grapheme === TONES[0].grapheme);

export const withTone = (spelling: Spelling, isTone: boolean): Spelling =>
  TONES.reduce((now, { grapheme, ipa }) => withRule(now, grapheme, isTone ? ipa : null), spelling);
