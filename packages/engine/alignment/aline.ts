import type { Manner, Place } from "../sounds/chart";
import { features, type Sound, soundKind } from "../sounds/features";

// ALINE's multi-valued features and their saliences (Kondrak 2002), with the settings that the thesis uses.

export const ALINE_SKIP = -10;
export const ALINE_BEST = 35;
const VOWEL_DISCOUNT = 10;

const PLACE: Record<Place, number> = {
  bilabial: 1,
  labiodental: 0.95,
  dental: 0.9,
  alveolar: 0.85,
  retroflex: 0.8,
  postalveolar: 0.75,
  alveolopalatal: 0.75,
  palatal: 0.7,
  velar: 0.6,
  uvular: 0.5,
  pharyngeal: 0.3,
  glottal: 0.1,
};
const MANNER: Record<Manner, number> = {
  stop: 1,
  nasal: 1,
  click: 1,
  affricate: 0.9,
  fricative: 0.8,
  trill: 0.7,
  tap: 0.65,
  approximant: 0.6,
};
const BACK = { front: 1, central: 0.5, back: 0 };

const SALIENCE = {
  syllabic: 5,
  nasal: 10,
  retroflex: 10,
  manner: 50,
  voice: 10,
  lateral: 10,
  aspirated: 5,
  high: 5,
  back: 5,
  round: 5,
};
const PLACE_SALIENCE = 40;

type Feature = keyof typeof SALIENCE;
const BETWEEN_VOWELS: Feature[] = ["syllabic", "nasal", "retroflex", "high", "back", "round"];
const WITH_A_CONSONANT: Feature[] = ["syllabic", "nasal", "retroflex", "manner", "voice", "lateral", "aspirated"];

/** Glides count as vowels that are not syllabic, and w is made at two places. */
interface Values extends Record<Feature, number> {
  vocalic: boolean;
  places: number[];
}

function valuesOf(sound: Sound, isGlide: boolean): Values {
  const shared = { syllabic: +sound.syllabic, aspirated: +sound.aspirated };
  if (sound.type === "consonant" && !isGlide)
    return {
      ...shared,
      vocalic: false,
      places: [PLACE[sound.place]],
      manner: MANNER[sound.manner],
      voice: +sound.voiced,
      lateral: +sound.lateral,
      nasal: +(sound.manner === "nasal" || sound.nasalized),
      retroflex: +(sound.place === "retroflex"),
      high: 0,
      back: 0,
      round: 0,
    };
  const isVowel = sound.type === "vowel";
  const high = !isVowel || sound.height >= 5 ? 1 : sound.height >= 2 ? 0.5 : 0;
  const back = isVowel ? BACK[sound.backness] : +(sound.place === "palatal");
  const round = +(isVowel ? sound.rounded : sound.labialized);
  const place = PLACE.velar + back * (PLACE.palatal - PLACE.velar);
  return {
    ...shared,
    vocalic: true,
    places: !isVowel && (round || sound.place === "labiodental") ? [place, PLACE.bilabial] : [place],
    manner: 0.4 * high,
    voice: 1,
    lateral: 0,
    nasal: +sound.nasalized,
    retroflex: 0,
    high,
    back,
    round,
  };
}

function lookUp(segment: string): Values | null {
  const sound = features(segment);
  return sound.type === "vowel" || sound.type === "consonant" ? valuesOf(sound, soundKind(segment) === "glide") : null;
}

/**
 * ALINE's score for two segments: 35 for one consonant, 15 for one vowel, and never less than skipping both. Length is
 * ignored. A symbol of unknown value is like itself by as much as the average sound is, and like nothing else.
 */
export function alineScore(a: string, b: string): number {
  const [x, y] = [lookUp(a), lookUp(b)];
  if (!x || !y) return a === b ? ALINE_BEST - VOWEL_DISCOUNT : 0;
  const vocalic = x.vocalic && y.vocalic;
  let score = ALINE_BEST - VOWEL_DISCOUNT * (+x.vocalic + +y.vocalic);
  for (const name of vocalic ? BETWEEN_VOWELS : WITH_A_CONSONANT) score -= SALIENCE[name] * Math.abs(x[name] - y[name]);
  if (!vocalic) score -= PLACE_SALIENCE * Math.min(...x.places.flatMap((p) => y.places.map((q) => Math.abs(p - q))));
  // Every true score is a multiple of a half, so sums of rounded scores are exact and ties are real ties.
  return Math.max(Math.round(score * 2) / 2, 2 * ALINE_SKIP);
}
