import { distance } from "fastest-levenshtein";
import type { Definitions } from "../meaning/definitions";
import { row } from "../rows";
import { features } from "../sounds/features";
import { soundClass } from "../sounds/sound-class";

type Rules = [spelling: RegExp, sound: string][];

/** From spelling to rough sounds, in order. Capitals are finished sounds, which later rules leave alone. */
const SPELLINGS: Record<string, Rules> = {
  es: [
    [/ch/g, "C"],
    [/ll|y/g, "I"],
    [/qu/g, "K"],
    [/gu(?=[ei])/g, "K"],
    [/c(?=[ei])/g, "S"],
    [/g(?=[ei])|j/g, "X"],
    [/h/g, ""],
    [/(?<=[aei])r$/g, ""],
  ],
  en: [
    [/t?ch|j/g, "C"],
    [/sh|c(?=[eiy])/g, "S"],
    [/ph/g, "P"],
    [/th/g, "T"],
    [/gh|(?<=..[^aeiou])e$/g, ""],
    [/ee|ea/g, "I"],
    [/x/g, "KS"],
    [/er$/g, "A"],
  ],
};

/** Borrowers merge what their language does not tell apart, so voicing, r and l, e and i, o and u are all ignored. */
const LETTER_SOUNDS: Rules = [
  [/[bpfvw]/g, "P"],
  [/[td]/g, "T"],
  [/[kcqg]/g, "K"],
  [/[szx]/g, "S"],
  [/[lr]/g, "L"],
  [/[eiyj]/g, "I"],
  [/[ou]/g, "U"],
  [/h/g, "X"],
];
const CLASS_SOUNDS: Record<string, string> = {
  B: "P",
  W: "P",
  D: "T",
  G: "X",
  H: "X",
  R: "L",
  J: "I",
  E: "I",
  O: "U",
  Y: "U",
};

const single = (sounds: string) => sounds.replace(/(.)\1+/g, "$1");

function readToken(token: string, language: string | null): string {
  const rules = language !== null && Object.hasOwn(SPELLINGS, language) ? SPELLINGS[language] : [];
  const letters = token.normalize("NFD").replace(/\p{M}/gu, "");
  return single(
    [...rules, ...LETTER_SOUNDS]
      .reduce((text, [spelling, sound]) => text.replace(spelling, sound), letters)
      .toUpperCase(),
  );
}

function readSegment(segment: string): string {
  const sound = features(segment);
  if (sound.type === "consonant" && sound.letter === "ʔ") return "";
  return CLASS_SOUNDS[soundClass(segment)] ?? soundClass(segment);
}

/** Short words look alike by chance. */
const LEAST_SOUNDS = 4;
const SOUNDS_PER_DIFFERENCE = 6;
/** A loan is glossed by its source, in a sense of few words. */
const MOST_CONTENT_WORDS = 2;

function sharesSounds(form: string, source: string): boolean {
  if (Math.min(form.length, source.length) < LEAST_SOUNDS) return false;
  const allowed = Math.floor(Math.max(form.length, source.length) / SOUNDS_PER_DIFFERENCE);
  if (Math.abs(form.length - source.length) <= allowed && distance(form, source) <= allowed) return true;
  // With native affixes around it, or with the plural or final vowel of its source gained or lost.
  return (
    (source.length > LEAST_SOUNDS && form.includes(source)) || form === `${source}S` || source.slice(0, -1) === form
  );
}

/** Tells whether a word sounds like a word of its own definition, as kawayu does like "caballo". */
export function loanSuspector(definitions: Definitions): (word: number, sounds: string[]) => boolean {
  const { tokens, stop, senses, senseTokens, language } = definitions;
  const sources: string[] = [];
  const readings = new Map<string, string>();
  const read = (segment: string) => readings.get(segment) ?? readings.set(segment, readSegment(segment)).get(segment);
  return (word, sounds) => {
    const form = single(sounds.map(read).join(""));
    return row(senses, word).some((sense) => {
      const content = row(senseTokens, sense).filter((token) => !stop[token]);
      return (
        content.length <= MOST_CONTENT_WORDS &&
        content.some((token) => {
          sources[token] ??= readToken(tokens[token], language);
          return sharesSounds(form, sources[token]);
        })
      );
    });
  };
}
