import { BOUNDARY, DIACRITIC, LETTERS, TONE_MARK } from "./chart";
import { decompose, features, soundKind } from "./features";
import { APOSTROPHES, END, indexRules, meantSegments, type Profile } from "./profile";

export interface Segmentation {
  /** IPA segments in NFC, with "+" between morphemes or words. Empty when the form has no sounds. */
  segments: string[];
  /** The distinct symbols that the profile does not cover. They are kept in `segments`. */
  unknown: string[];
}

const BREAK = /[-‐-―_+=#]/u;
const VARIANT_SEPARATOR = /[,;/~，]/u;
/** Stress marks, and the acute, grave, circumflex and double acute accents. */
const STRESS = /[ˈˌ´ʹ]|[\u0300-\u0302\u030b]/gu;
/** Punctuation, but for the signs that typists press into service as letters. */
const SILENT = /(?![@%&])[\p{P}\p{C}\p{Sm}°$]/u;
const TIE_BAR = /\u035c|\u0361/u;
const PRENASAL = /^[ⁿᵐᵑ]/u;

/** Common ways to type what the IPA writes otherwise. */
const TYPED: Record<string, string> = {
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

/** A word as it is read from left to right. */
class Reading {
  private readonly segments: string[] = [];
  private readonly unknown = new Set<string>();
  private tied = false;

  constructor(private readonly extendsIpa: boolean) {}

  get isEmpty(): boolean {
    return this.segments.length === 0;
  }

  private get last(): string {
    return this.segments.at(-1) ?? BOUNDARY;
  }

  add(segment: string): void {
    if (segment === BOUNDARY && this.last === BOUNDARY) return;
    if (segment !== BOUNDARY && this.tied) this.attach(segment);
    else if (!LETTERS.has(segment[0]) && DIACRITIC.test(segment) && segment.length === 1) this.attach(segment);
    else this.segments.push(segment);
    this.tied = false;
  }

  /** A diacritic with nothing to stand on is dropped. Length is written last, wherever the source has it. */
  private attach(mark: string): void {
    const { last } = this;
    if (last === BOUNDARY) return;
    const long = last.endsWith("ː");
    this.segments[this.segments.length - 1] = long ? last.slice(0, -1) + mark + (mark === "ː" ? "" : "ː") : last + mark;
  }

  /** Reads a symbol that no rule covers, by the IPA and the habits of dictionaries. */
  addUncovered(written: string, next: string): void {
    const symbol = written === "?" && LETTERS.has(next) ? "ʔ" : (TYPED[written] ?? written);
    const before = soundKind(this.last);
    if (symbol.search(STRESS) === 0 || (symbol === "\u030c" && before === "vowel")) return;
    if (BREAK.test(symbol)) this.add(BOUNDARY);
    else if (TIE_BAR.test(symbol)) this.tied = before !== "boundary";
    else if (SILENT.test(symbol) && !APOSTROPHES.includes(symbol)) return;
    else if (!this.addIpa(symbol, next)) this.addUnknown(symbol);
    else if (!this.extendsIpa) this.unknown.add(written);
  }

  private addIpa(symbol: string, next: string): boolean {
    const before = soundKind(this.last);
    if (APOSTROPHES.includes(symbol)) this.add(before === "stop" || before === "affricate" ? "ʼ" : "ʔ");
    else if (PRENASAL.test(symbol) && soundKind(next) === "stop") {
      this.segments.push(symbol);
      this.tied = true;
    } else if (TONE_MARK.test(symbol) && before === "tone") this.attach(symbol);
    else if (before === "vowel" && symbol === this.last) this.attach("ː");
    else if (LETTERS.has(symbol) || DIACRITIC.test(symbol) || TONE_MARK.test(symbol)) this.add(symbol);
    else return false;
    return true;
  }

  private addUnknown(symbol: string): void {
    const isMark = /\p{M}/u.test(symbol) && this.last !== BOUNDARY;
    if (isMark) this.attach(symbol);
    else this.add(symbol);
    this.unknown.add(isMark ? this.last.normalize("NFC") : symbol);
  }

  finish(): Segmentation {
    if (this.last === BOUNDARY) this.segments.pop();
    return { segments: this.segments.map((segment) => segment.normalize("NFC")), unknown: [...this.unknown] };
  }
}

/**
 * Cuts a form into IPA segments by the longest matching rule. Where no rule says otherwise, capitals, stress and
 * punctuation are ignored, hyphens and spaces are boundaries, a doubled vowel is long, a remark in parentheses after
 * a space is left out, and only the first of several variants is read.
 */
export function segment(form: string, profile: Profile): Segmentation {
  const rules = indexRules(profile);
  const symbols = rules.spell(form);
  const reading = new Reading(profile.extendsIpa);
  for (let at = 0; at < symbols.length; ) {
    const match = rules.match(symbols, at);
    if (match) {
      for (const sound of match.segments) reading.add(sound);
      at = match.end;
      continue;
    }
    const symbol = symbols[at++];
    if (VARIANT_SEPARATOR.test(symbol) && !reading.isEmpty) break;
    if (symbol === "(" && symbols[at - 2] === "_" && !reading.isEmpty)
      while (symbols[at] !== ")" && symbols[at] !== END) at++;
    else reading.addUncovered(symbol, symbols[at] ?? END);
  }
  return reading.finish();
}

/** Tidies a source's own segments into the notation that `segment` gives, without cutting them anew. */
export function readTokens(tokens: string[]): Segmentation {
  const reading = new Reading(true);
  for (const token of meantSegments(tokens.join(" ").replaceAll("+", " + "))) {
    const symbols = [...decompose(token).replace(STRESS, "")].map((symbol, at) =>
      APOSTROPHES.includes(symbol) && at > 0 ? "ʼ" : (TYPED[symbol] ?? symbol),
    );
    const sound = symbols.filter((symbol) => !SILENT.test(symbol) && !TIE_BAR.test(symbol)).join("");
    if (sound) reading.add(sound);
    else if (BREAK.test(token)) reading.add(BOUNDARY);
  }
  const { segments } = reading.finish();
  return { segments, unknown: [...new Set(segments.filter((sound) => features(sound).type === "unknown"))] };
}
