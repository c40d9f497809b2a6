import type { Consonant, Place, Vowel } from "./chart";
import { features } from "./features";

/** The voiceless code, then the voiced one where they differ. */
const OBSTRUENTS: Record<Place, Record<"stop" | "fricative" | "affricate", string>> = {
  bilabial: { stop: "pb", fricative: "pb", affricate: "pb" },
  labiodental: { stop: "pb", fricative: "fv", affricate: "fv" },
  dental: { stop: "td", fricative: "8", affricate: "8" },
  alveolar: { stop: "td", fricative: "sz", affricate: "c" },
  postalveolar: { stop: "td", fricative: "SZ", affricate: "Cj" },
  retroflex: { stop: "td", fricative: "SZ", affricate: "Cj" },
  alveolopalatal: { stop: "T", fricative: "SZ", affricate: "Cj" },
  palatal: { stop: "T", fricative: "SZ", affricate: "T" },
  velar: { stop: "kg", fricative: "x", affricate: "kg" },
  uvular: { stop: "qG", fricative: "X", affricate: "qG" },
  pharyngeal: { stop: "7", fricative: "X", affricate: "X" },
  glottal: { stop: "7", fricative: "h", affricate: "7" },
};
const NASALS: Partial<Record<Place, string>> = {
  bilabial: "m",
  labiodental: "m",
  dental: "4",
  alveolopalatal: "5",
  palatal: "5",
  velar: "N",
  uvular: "N",
};
const GLIDES: Partial<Record<Place, string>> = { bilabial: "w", labiodental: "v", palatal: "y", velar: "w" };

function consonantCode({ place, manner, voiced, lateral }: Consonant): string {
  if (manner === "click") return "!";
  if (lateral) return manner === "approximant" && place === "alveolar" ? "l" : "L";
  if (manner === "nasal") return NASALS[place] ?? "n";
  if (manner === "approximant") return GLIDES[place] ?? "r";
  if (manner === "trill" || manner === "tap") return place === "bilabial" ? "b" : place === "labiodental" ? "v" : "r";
  const codes = OBSTRUENTS[place][manner];
  return voiced ? codes[codes.length - 1] : codes[0];
}

function vowelCode({ height, backness }: Vowel): string {
  if (backness === "central") return height <= 1 ? "a" : "3";
  if (backness === "back") return height >= 5 ? "u" : "o";
  return height >= 5 ? "i" : height >= 3 ? "e" : "E";
}

/** A segment in the 41 symbols of the ASJP code (Brown et al. 2008). Anything but a known sound stays as it is. */
export function asjp(segment: string): string {
  const sound = features(segment);
  if (sound.type === "vowel") return vowelCode(sound);
  return sound.type === "consonant" ? consonantCode(sound) : segment;
}
