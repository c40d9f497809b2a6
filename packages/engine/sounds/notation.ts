// The habits of those who type sounds, whatever their spelling.
import { BOUNDARY } from "./chart";
import { decompose } from "./features";

export const APOSTROPHES = ["'", "’", "ʼ", "ꞌ"];
export const BREAK = /[-‐-―_+=#]/u;
/** Stress marks, and the acute, grave, circumflex and double acute accents. */
export const STRESS = /[ˈˌ´ʹ]|[\u0300-\u0302\u030b]/gu;
/** Punctuation, but for the signs that typists press into service as letters. */
export const SILENT = /(?![@%&])[\p{P}\p{C}\p{Sm}°$]/u;
export const TIE_BAR = /\u035c|\u0361/u;

/** Common ways to type what the IPA writes otherwise. */
export const TYPED: Record<string, string> = {
  ":": "ː",
  "꞉": "ː",
  "·": "ː",
  "•": "ː",
  ꞏ: "ː",
  "\u0304": "ː",
  "\u0328": "\u0303",
  ʸ: "ʲ",
  ɡ: "g",
  ǝ: "ə",
  ε: "ɛ",
  γ: "ɣ",
  ϕ: "ɸ",
  φ: "ɸ",
  ɩ: "ɪ",
  ɷ: "ʊ",
  ƞ: "ŋ",
  ɂ: "ʔ",
  ʻ: "ʔ",
  "‘": "ʔ",
  "`": "ʔ",
};

/** The segments that a rule or a source's token means. */
export function meantSegments(ipa: string): string[] {
  return ipa
    .split(/\s+/)
    .map((token) => token.slice(token.lastIndexOf("/") + 1))
    .filter((token) => token && token !== "NULL");
}

/** One segment as someone typed it, in the IPA's own signs and decomposed. Empty if it is no sound and no boundary. */
export function tidyToken(token: string): string {
  const symbols = [...decompose(token)].map((symbol, at) =>
    APOSTROPHES.includes(symbol) && at > 0 ? "ʼ" : (TYPED[symbol] ?? symbol),
  );
  const sound = symbols.filter((symbol) => !SILENT.test(symbol) && !TIE_BAR.test(symbol)).join("");
  return sound || (BREAK.test(token) ? BOUNDARY : "");
}
