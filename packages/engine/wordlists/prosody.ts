import { type SoundKind, soundKind } from "../sounds/features";

const [VOWEL, TONE, EDGE] = [7, 8, 9];
const SONORITY: Record<SoundKind, number> = {
  unknown: 1,
  click: 1,
  stop: 1,
  affricate: 2,
  fricative: 3,
  nasal: 4,
  liquid: 5,
  glide: 6,
  vowel: VOWEL,
  tone: TONE,
  boundary: EDGE,
};

/**
 * Each segment's prosodic position (List 2012), read from the rise and fall of sonority. Consonants: A initial, B and
 * C rising, L and M falling, N final. Vowels: X first, Y later, Z final. T is a tone and _ a boundary.
 */
export function prosody(segments: string[]): string[] {
  const sonority = segments.map((segment) => SONORITY[soundKind(segment)]);
  const positions: string[] = [];
  let first = true;
  const once = (ifFirst: string, otherwise: string) => {
    const position = first ? ifFirst : otherwise;
    first = false;
    return position;
  };
  const place = (at: number): string => {
    const [before, own, after] = [sonority[at - 1] ?? EDGE, sonority[at], sonority[at + 1] ?? EDGE];
    if (own === EDGE) {
      first = true;
      return "_";
    }
    if (own === VOWEL) return once("X", after === EDGE ? "Z" : "Y");
    if (own === TONE) return "T";
    if ((before >= own && own >= after) || after === TONE) return once("A", "L");
    if (own > after) return once("X", "Y");
    if (own === after) return "C";
    if (before === EDGE) return "A";
    if (before < own) return "C";
    if (after === EDGE) return "N";
    if (positions[at - 1] === "A") return "C";
    if (positions[at - 1] === "L") positions[at - 1] = "M";
    return "B";
  };
  for (const at of segments.keys()) positions.push(place(at));
  return positions;
}
