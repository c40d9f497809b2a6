import type { Dice } from "./dice";

// Here each sound is one character, so that a law is a regular expression: ʦ, ʧ and ƛ are the affricates, and a vowel
// may be followed by ː (long) and ˀ (creaky).

/** Commonest first. */
const ONSETS = [..."ktnpmslwqʃʧjʦɬhƛ"];
const VOWELS = [..."aiu"];
const CODAS = [..."nkʃtsqɬp"];

export function coinRoot(dice: Dice): string {
  let root = dice.chance(0.12) ? dice.pick([..."sʃɬ"]) + dice.pick([..."ptkqm"]) : dice.pickEarly(ONSETS, 1.3);
  for (let syllables = dice.pick([1, 2, 2, 2, 2, 3, 3, 3]); syllables > 0; syllables--) {
    root += dice.pickEarly(VOWELS, 1.3);
    if (dice.chance(0.2)) root += "ː";
    if (dice.chance(0.12)) root += "ˀ";
    const coda = dice.chance(syllables > 1 ? 0.25 : 0.55) ? dice.pick(CODAS) : "";
    const onset = syllables > 1 ? dice.pickEarly(ONSETS, 1.3) : "";
    root += coda === onset ? onset : coda + onset;
  }
  return root;
}

export type SoundLaw = [pattern: RegExp, replacement: string];

export const SOUND_LAWS: SoundLaw[] = [
  [/q/g, "ʔ"],
  [/q/g, "k"],
  [/(?<=q)i|i(?=ː?ˀ?q)/g, "e"],
  [/(?<=q)u|u(?=ː?ˀ?q)/g, "o"],
  [/k(?=[ie])/g, "ʧ"],
  [/t(?=i)/g, "ʦ"],
  [/ƛ/g, "t"],
  [/ƛ/g, "ɬ"],
  [/ɬ(?=[aeiou])/g, "l"],
  [/ʧ(?![ie])/g, "ʃ"],
  [/ʦ/g, "s"],
  [/^s(?=[aeiou])/g, "h"],
  [/(?<=.)h/g, ""],
  [/w(?=[aei])/g, "β"],
  [/(?<=[aeiouː])p(?=[aeiou])/g, "w"],
  [/(?<=[aeiouː])l(?=[aeiou])/g, "ɾ"],
  [/(?<=[mn])t/g, "d"],
  [/n(?=p)/g, "m"],
  [/(?<=...)n$/g, ""],
  [/(?<=...)[kq]$/g, "ʔ"],
  [/(?<=...[aeiou][^aeiouːˀ])[iu]$/g, ""],
  [/(?<=..)a$/g, "e"],
  [/u(?=ː)/g, "o"],
  [/a(?=ː?ˀ?[^aeiou]i)/g, "e"],
  [/ː/g, ""],
  [/ˀ/g, ""],
  [/([ptkqʦʧ])([aeiou]ː?)ˀ/g, "$1ʼ$2"],
];

export const applyLaws = (sounds: string, laws: SoundLaw[]): string =>
  laws.reduce((changed, [pattern, replacement]) => changed.replace(pattern, replacement), sounds);

/** Sound symbolism: a root's fricatives move along s ~ ʃ ~ ɬ, whatever the sound laws say. */
export function alternateFricatives(root: string, dice: Dice): string {
  const grade = dice.pick([..."sʃɬ"]);
  return root.replace(/[sʃɬ]/g, grade);
}
