// A sound pattern such as "k V C #" becomes a regular expression over a word's sound key. It has no back-references
// or look-arounds, so PostgreSQL runs it as an automaton, in time linear in the word's length.
import { type SoundKind, soundKind } from "@etymon/engine/sounds/features";
import { readTokens } from "@etymon/engine/sounds/segment";

const KIND_LETTERS: Record<SoundKind, string> = {
  vowel: "V",
  stop: "P",
  affricate: "A",
  fricative: "F",
  nasal: "N",
  liquid: "L",
  glide: "G",
  click: "K",
  tone: "T",
  boundary: "B",
  unknown: "U",
};

const spell = (segment: string) => segment.normalize("NFD").toLowerCase();

/** Each segment stands between the capital of its kind and a space: "Pk Va Pt ". */
export const soundKey = (segments: string[]) =>
  segments.map((segment) => `${KIND_LETTERS[soundKind(segment)]}${spell(segment)} `).join("");

/** What each sign of a pattern stands for, as kinds. */
const CLASSES: Record<string, string> = {
  ...Object.fromEntries([..."VPAFNLGT"].map((letter) => [letter, letter])),
  C: "PAFNLGK",
  ".": "VPAFNLGKU",
  "+": "B",
};

/** Compiling an expression takes time that grows faster than its length. */
export const MAX_PATTERN_SIGNS = 40;

/** Boundaries and tones between two sounds are passed over unless the pattern names them. */
const BETWEEN = "(?:[BT][^ ]* )*";
const ACCENTS = "[\u0300-\u036fːˑ]";
const SIGNS = /[#*()|.+VCPAFNLGT]|[^\s#*()|.+VCPAFNLGT]+/gu;

class Malformed extends Error {}

/** "ts" is found both as one segment and as two. */
function literal(written: string, exact: boolean): string {
  const sounds = spell(readTokens([written.replace(/['’ꞌ]/g, "ʼ")]).segments.join("") || written);
  const letters = [...(exact ? sounds : sounds.replace(new RegExp(ACCENTS, "g"), ""))];
  if (!letters.length) throw new Malformed();
  const accents = exact ? "" : `${ACCENTS}*`;
  const quoted = letters.map((letter) => (/[!-/:-@[-`{-~]/.test(letter) ? `\\${letter}` : letter) + accents);
  return `[A-Z]${quoted.join(`(?: ${BETWEEN}[A-Z])?`)} `;
}

function translate(signs: string[], exact: boolean): string {
  function single(): string {
    const sign = signs.shift();
    if (sign === undefined || sign === ")" || sign === "|") throw new Malformed();
    if (sign === "#") return `(?:^${BETWEEN}|$)`;
    if (sign === "*") return "(?:[^ ]+ )*";
    if (sign !== "(")
      return (Object.hasOwn(CLASSES, sign) ? `[${CLASSES[sign]}][^ ]* ` : literal(sign, exact)) + BETWEEN;
    const optional = sequence();
    if (signs.shift() !== ")") throw new Malformed();
    return `(?:${optional})?`;
  }
  function choice(): string {
    const options = [single()];
    while (signs[0] === "|" && signs.shift()) options.push(single());
    return `(?:${options.join("|")})`;
  }
  function sequence(): string {
    let expression = choice();
    while (signs.length && signs[0] !== ")") expression += choice();
    return expression;
  }
  const expression = sequence();
  if (signs.length) throw new Malformed();
  return expression;
}

export type PatternProblem = "malformed" | "too-long";

export function compilePattern(pattern: string, exact: boolean): { expression: string } | { problem: PatternProblem } {
  if ([...pattern.normalize("NFD").replace(/[\s\p{M}]/gu, "")].length > MAX_PATTERN_SIGNS)
    return { problem: "too-long" };
  try {
    return { expression: translate(pattern.match(SIGNS) ?? [], exact) };
  } catch (error) {
    if (error instanceof Malformed) return { problem: "malformed" };
    throw error;
  }
}

/** Whether a text, of which nothing else is said, may be meant as a pattern: it has a word edge or a lone C or V. */
export const looksLikePattern = (text: string) => /#|(?<![A-Z])[CV]{2,}(?![A-Z])|[\s(|][CV]\b|\b[CV][\s)|]/.test(text);
