import { BOUNDARY, DIACRITIC, LETTERS, TONE_MARK } from "./chart";
import { soundKind } from "./features";
import { APOSTROPHES, BREAK, SILENT, STRESS, TIE_BAR, TYPED } from "./notation";

export interface Segmentation {
  /** IPA segments in NFC, with "+" between morphemes or words. Empty when the form has no sounds. */
  segments: string[];
  /** The distinct symbols that the profile does not cover. They are kept in `segments`. */
  unknown: string[];
}

const PRENASAL = /^[ⁿᵐᵑ]/u;

/** A word as it is read from left to right. */
export class Reading {
  readonly segments: string[] = [];
  /** One for each time that a symbol was not known. */
  readonly unknown: string[] = [];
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

  /**
   * A diacritic goes on the last sound, past its tone, and is dropped if there is none. Length is written last,
   * wherever the source has it.
   */
  private attach(mark: string): void {
    const at = this.segments.length - (TONE_MARK.test(this.last) && DIACRITIC.test(mark) ? 2 : 1);
    const sound = this.segments[at] ?? BOUNDARY;
    if (sound === BOUNDARY) return;
    this.segments[at] = sound.endsWith("ː") ? sound.slice(0, -1) + mark + (mark === "ː" ? "" : "ː") : sound + mark;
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
    else if (!this.extendsIpa) this.unknown.push(written);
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
    this.unknown.push(isMark ? this.last.normalize("NFC") : symbol);
  }

  finish(): Segmentation {
    const whole = this.last === BOUNDARY ? this.segments.slice(0, -1) : this.segments;
    return { segments: whole.map((segment) => segment.normalize("NFC")), unknown: [...new Set(this.unknown)] };
  }
}
