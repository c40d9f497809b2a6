import { BOUNDARY, type Consonant, type Vowel } from "./chart";
import { features } from "./features";

const UNKNOWN_CLASS = "0";

function vowelClass({ height, rounded }: Vowel): string {
  if (height >= 5) return rounded ? "Y" : "I";
  if (height === 0) return rounded ? "O" : "A";
  return rounded ? "U" : "E";
}

function consonantClass({ place, manner, lateral, voiced }: Consonant): string {
  const labial = place === "bilabial" || place === "labiodental";
  const dorsal = place === "velar" || place === "uvular";
  if (manner === "click") return "!";
  if (place === "glottal" || place === "pharyngeal") return "H";
  if (manner === "nasal") return labial ? "M" : "N";
  if (manner === "affricate") return labial ? "B" : dorsal ? "K" : "C";
  if (lateral) return "L";
  if (manner === "stop") return labial ? "P" : dorsal ? "K" : place === "palatal" ? "C" : "T";
  if (manner === "approximant" && (labial || place === "velar")) return "W";
  if (manner === "approximant" && place === "palatal") return "J";
  if (labial) return "B";
  if (manner !== "fricative" || (place === "uvular" && voiced)) return "R";
  return dorsal ? "G" : place === "dental" ? "D" : "S";
}

/** 1 low, 2 rising, 3 falling, 4 mid, 5 high; 6 for a contour that turns, and for a short or neutral tone. */
function toneClass(tone: string): string {
  const levels = [...tone.normalize("NFKD")].map((mark) => "˩˨˧˦˥".indexOf(mark) + 1 || Number(mark));
  if (levels.length !== 2) return "6";
  const [from, to] = levels;
  if (from !== to) return from < to ? "2" : "3";
  return from < 3 ? "1" : from === 3 ? "4" : "5";
}

/** A segment's class in the SCA model (List 2012): one character; "+" for a boundary and "0" for an unknown symbol. */
export function soundClass(segment: string): string {
  const sound = features(segment);
  if (sound.type === "vowel") return vowelClass(sound);
  if (sound.type === "consonant") return consonantClass(sound);
  if (sound.type === "tone") return toneClass(segment);
  return sound.type === "boundary" ? BOUNDARY : UNKNOWN_CLASS;
}

const RELATED_CLASSES: [score: number, pairs: string][] = [
  [6, "PB BW CK CS CT DS DT GK GS HS"],
  [4, "LR"],
  [3, "IU"],
  [2, "PW CD CG CH DH GH KS ST"],
  [1, "MN"],
  [-5, "IJ"],
];
const RELATED = new Map(
  RELATED_CLASSES.flatMap(([score, pairs]) =>
    pairs.split(" ").flatMap(([a, b]) => [[a + b, score] as const, [b + a, score] as const]),
  ),
);
const isVowel = (soundClass: string) => "AEIOUY".includes(soundClass);
const isTone = (soundClass: string) => "123456".includes(soundClass);

/** How readily the sounds of two SCA classes correspond, from 10 (one consonant class) down to -20. */
export function classScore(a: string, b: string): number {
  if (a === BOUNDARY || b === BOUNDARY) return a === b ? 0 : -20;
  if (isTone(a) || isTone(b)) return a === b ? 2 : isTone(a) && isTone(b) ? 1 : -20;
  if (a === UNKNOWN_CLASS || b === UNKNOWN_CLASS) return 0;
  if (isVowel(a) !== isVowel(b)) return RELATED.get(a + b) ?? (/[WJ]/.test(a + b) ? -6 : -10);
  if (a === b) return isVowel(a) ? 5 : 10;
  return RELATED.get(a + b) ?? (isVowel(a) ? 4 : 0);
}
