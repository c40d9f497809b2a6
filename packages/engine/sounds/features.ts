import { BOUNDARY, type Consonant, LETTERS, TONE_MARK, type Vowel } from "./chart";

interface Modifications {
  /** The segment's first letter, without diacritics. */
  letter: string;
  long: boolean;
  nasalized: boolean;
  aspirated: boolean;
  /** Ejective or creaky. */
  glottalized: boolean;
  labialized: boolean;
  palatalized: boolean;
  syllabic: boolean;
}

export type Sound = (Consonant | Vowel) & Modifications;
export type Features = Sound | { type: "tone" | "boundary" | "unknown" };

/** What a segment is at a glance, for colouring. */
export type SoundKind =
  | "vowel"
  | "glide"
  | "liquid"
  | "nasal"
  | "fricative"
  | "affricate"
  | "stop"
  | "click"
  | "tone"
  | "boundary"
  | "unknown";

/** NFD, except that ç stays the one letter that it is in the IPA. */
export const decompose = (text: string) => text.normalize("NFD").replaceAll("c\u0327", "ç");

/** A cluster is named by its release: ts is an affricate, mb a stop. Any other (ai, kp, kk) by its first letter. */
function combine([first, second]: (Consonant | Vowel)[]): Consonant | Vowel {
  if (first.type === "vowel" || second?.type !== "consonant") return first;
  if (first.manner === "stop" && second.manner === "fricative" && second.place !== "glottal")
    return { ...second, manner: "affricate", voiced: first.voiced };
  return first.manner === "nasal" && second.manner === "stop" ? second : first;
}

function analyse(segment: string): Features {
  if (segment === BOUNDARY) return { type: "boundary" };
  if (TONE_MARK.test(segment)) return { type: "tone" };
  const text = decompose(segment);
  const letters = [...text].filter((symbol) => LETTERS.has(symbol));
  if (!letters.length) return { type: "unknown" };
  const base = { ...combine(letters.flatMap((letter) => LETTERS.get(letter) ?? [])) };
  const has = (...marks: string[]) => marks.some((mark) => text.includes(mark));
  if (base.type === "consonant") {
    if (has("\u0325", "\u030a")) base.voiced = false;
    if (has("\u032c")) base.voiced = true;
    if (base.place === "alveolar" && base.manner !== "fricative" && has("\u032a")) base.place = "dental";
    if (base.place === "alveolar" && has("\u0323")) base.place = "retroflex";
  } else if (has("\u0308")) base.backness = "central";
  return {
    ...base,
    letter: letters[0],
    long: has("ː") || letters[0] === letters[1],
    nasalized: has("\u0303", "ⁿ", "ᵐ", "ᵑ"),
    aspirated: has("ʰ", "ʱ"),
    glottalized: has("ʼ", "ˀ", "\u0330"),
    labialized: has("ʷ") || "wʍɥ".includes(letters[0]),
    palatalized: has("ʲ"),
    syllabic: base.type === "vowel" ? !has("\u032f", "\u0311") : has("\u0329", "\u030d"),
  };
}

const MAX_REMEMBERED = 20_000;
const remembered = new Map<string, Features>();

/** The phonetic features of an IPA segment. */
export function features(segment: string): Features {
  let found = remembered.get(segment);
  if (!found) {
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    found = analyse(segment);
    remembered.set(segment, found);
  }
  return found;
}

export function soundKind(segment: string): SoundKind {
  const sound = features(segment);
  if (sound.type !== "consonant") return sound.type;
  if (sound.manner === "trill" || sound.manner === "tap") return "liquid";
  if (sound.manner !== "approximant") return sound.manner;
  return sound.lateral || sound.place === "alveolar" || sound.place === "retroflex" ? "liquid" : "glide";
}

/** A word without its boundaries and tones, which say nothing when whole dictionary words are compared. */
export function soundsOnly(segments: string[]): string[] {
  return segments.filter((segment) => {
    const { type } = features(segment);
    return type !== "boundary" && type !== "tone";
  });
}
