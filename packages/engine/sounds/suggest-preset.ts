// Every preset can read nearly any Latin letter, so unknown symbols alone cannot choose among them. What does is how
// many forms show the signs of each tradition.
import { soundKind, soundsOnly } from "./features";
import { PRESETS, type PresetName } from "./presets";
import { segment } from "./segment";

const SAMPLE_SIZE = 400;
const UNKNOWN_SYMBOL_COST = 3;
/** A sign in fewer of the forms than this may come from loans, names or slips. */
const RARE = 0.03;

/** The share of the forms that show a sign. */
type Share = (sign: RegExp) => number;
const shareIn =
  (forms: string[]): Share =>
  (sign) =>
    forms.filter((form) => sign.test(form)).length / forms.length;

function isAsjp(share: Share): boolean {
  const inCode = share(/^[a-zCEGLNSTXZ34578!"*~$%, -]+$/);
  return inCode > 0.95 && share(/.[CEGLNSTXZ]|[34578].|[^ ]["~]|7$/) > 0.05 && share(/(ch|sh|tz)(?![~$])/) < RARE;
}

/** Which Spanish-based spelling, in lower-case forms without accents and with one kind of apostrophe. */
function spanishVariety(share: Share): PresetName {
  if (share(/lh/) <= RARE || share(/kg/) > RARE) return "spanish";
  const hasEjectives = share(/([ptckq]|t[sz]|ch|qu)'/) > RARE;
  const hasLineBelow = share(/[\u0331\u0332]/) > RARE;
  const isTepehua = hasEjectives && share(/aa|ii|uu/) > RARE && share(/q(?!u)/) < RARE;
  // A qu that is not kept for e and i is more than the Spanish way to write k.
  if (isTepehua && share(/qu(?!'?[ei])/) > RARE) return "huehuetla";
  // Where c and qu write the velar, k is free for the uvular.
  if (share(/c(?![hk])|qu[ei]/) > 3 * RARE) {
    if (hasLineBelow) return "spanish-uvular";
    if (share(/(?<!c)k/) > 2 * RARE) return hasEjectives ? "spanish-uvular" : "xicotepec";
  }
  if (hasLineBelow) return "spanish";
  if (share(/[aeiou]:/) > RARE && share(/[aeiou]:?'|(?<![cls])h(?!u[aei])/) > RARE) return "necaxa";
  return isTepehua ? "pisaflores" : "spanish";
}

function practicalSpelling(share: Share): PresetName | undefined {
  const digraphs = share(/ch|sh|tz|lh|kg|qu[ei]/);
  // Nobody who has these letters needs digraphs for the same sounds.
  if (share(/[ʃʒʧɕʂɬłƛ¢χʰ]|[scz]\u030c/) > digraphs / 4) return undefined;
  const spanish = share(/x|tz|kg|lh|qu[ei]|c[aou]|ll|j(?![aeiou])/);
  const phonetic = share(/[ŋɲɳʈɖɛɔəɪʊɯɣβðθː]/);
  if (
    digraphs > RARE &&
    share(/ch|tz|kg|qu[ei]/) > RARE &&
    spanish > Math.max(RARE, phonetic, share(/sh|ng|[ptk]h/) / 2)
  )
    return spanishVariety(share);
  // A j without a y beside it is the IPA's.
  if (share(/ch|sh|ng/) > RARE && phonetic < RARE && share(/j/) <= 4 * share(/y/)) return "english";
  return undefined;
}

/**
 * How badly a preset reads some forms. Besides unknown symbols it counts neighbours that are both vowels or both
 * consonants, which is what tells the y of "maya" from that of "myt".
 */
function misfit(forms: string[], preset: PresetName): number {
  let cost = 0;
  for (const form of forms) {
    const { segments, unknown } = segment(form, PRESETS[preset]);
    const vowels = soundsOnly(segments).map((sound) => soundKind(sound) === "vowel");
    cost += UNKNOWN_SYMBOL_COST * unknown.length + vowels.filter((vowel, i) => vowel === vowels[i - 1]).length;
  }
  return cost;
}

const plain = (form: string) =>
  form
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\u0300-\u0302\u0304]/g, "")
    .replace(/[’ʼꞌ]/g, "'");

/** The preset that reads one language's forms best. The order of the forms does not matter. */
export function suggestPreset(forms: string[]): PresetName {
  const step = Math.ceil(forms.length / SAMPLE_SIZE);
  const sample = forms.toSorted().filter((_, i) => i % step === 0);
  if (isAsjp(shareIn(sample))) return "asjp";
  const practical = practicalSpelling(shareIn(sample.map(plain)));
  const candidates: PresetName[] = practical ? [practical, "ipa"] : ["ipa", "americanist"];
  const [first, second] = candidates.map((name) => misfit(sample, name));
  return candidates[first <= second ? 0 : 1];
}
