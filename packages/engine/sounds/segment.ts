import { decompose, features } from "./features";
import { meantSegments, STRESS, tidyToken } from "./notation";
import { END, indexRules, type Profile } from "./profile";
import { Reading, type Segmentation } from "./reading";

const VARIANT_SEPARATOR = /[,;/~，]/u;

/** Told of each stretch of a form's symbols once it has been read. */
export type Observer = (reading: Reading, symbols: string[], start: number, end: number) => void;

/**
 * Cuts a form into IPA segments by the longest matching rule. Where no rule says otherwise, capitals, stress and
 * punctuation are ignored, hyphens and spaces are boundaries, a doubled vowel is long, a remark in parentheses after
 * a space is left out, and only the first of several variants is read.
 */
export function segment(form: string, profile: Profile, observe?: Observer): Segmentation {
  const rules = indexRules(profile);
  const symbols = rules.spell(form);
  const reading = new Reading(profile.extendsIpa);
  for (let at = 0; at < symbols.length; ) {
    const start = at;
    const match = rules.match(symbols, at);
    const symbol = symbols[at];
    if (match) {
      for (const sound of match.segments) reading.add(sound);
      at = match.end;
    } else if (symbol !== symbol.toLowerCase()) {
      // A capital that the rules know only in other graphemes.
      symbols[at] = symbol.toLowerCase();
      continue;
    } else if (VARIANT_SEPARATOR.test(symbol) && !reading.isEmpty) break;
    else if (symbol === "(" && symbols[at - 1] === "_" && !reading.isEmpty) {
      while (symbols[at] !== ")" && symbols[at] !== END) at++;
      continue;
    } else reading.addUncovered(symbol, symbols[++at] ?? END);
    observe?.(reading, symbols, start, at);
  }
  return reading.finish();
}

/** Tidies a source's own segments into the notation that `segment` gives, without cutting them anew. */
export function readTokens(tokens: string[]): Segmentation {
  const reading = new Reading(true);
  for (const token of meantSegments(tokens.join(" ").replaceAll("+", " + "))) {
    const sound = tidyToken(decompose(token).replace(STRESS, ""));
    if (sound) reading.add(sound);
  }
  const { segments } = reading.finish();
  return { segments, unknown: [...new Set(segments.filter((sound) => features(sound).type === "unknown"))] };
}
