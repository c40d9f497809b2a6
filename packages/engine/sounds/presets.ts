import { soundKind, soundsOnly } from "./features";
import type { Profile, Rule } from "./profile";
import { segment } from "./segment";

export interface Preset extends Profile {
  label: string;
}

/** Reads "grapheme=segment" pairs. */
function rules(pairs: string): Rule[] {
  return pairs.split(" ").map((pair) => {
    const [grapheme, ipa = grapheme] = pair.split("=");
    return { grapheme, ipa };
  });
}

const AFFRICATES = rules("ts dz tʃ dʒ tɕ dʑ tʂ dʐ ʈʂ ɖʐ tɬ dɮ ʦ=ts ʣ=dz ʧ=tʃ ʤ=dʒ ʨ=tɕ ʥ=dʑ");

/** The order breaks ties in `suggestPreset`. */
export const PRESETS = {
  ipa: { label: "IPA", extendsIpa: true, rules: AFFRICATES },
  americanist: {
    label: "Americanist",
    extendsIpa: true,
    rules: [
      ...rules("y=j c=ts ȼ=ts ¢=ts č=tʃ tš=tʃ j=dʒ ǰ=dʒ ǯ=dʒ dž=dʒ š=ʃ ž=ʒ ñ=ɲ ň=ɲ ř=ɾ ł=ɬ ƛ=tɬ λ=dɮ"),
      ...rules("ḳ=q x̣=χ x̌=χ ǧ=ɣ ḥ=ħ ƀ=β đ=ð ǥ=ɣ ü=y ö=ø ä=æ ï=ɨ ë=ə \u0313=ʼ \u0315=ʼ"),
      ...AFFRICATES,
    ],
  },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

const SAMPLE_SIZE = 400;
const UNKNOWN_SYMBOL_COST = 3;

/**
 * How badly a profile reads some forms. Besides unknown symbols it counts neighbours that are both vowels or both
 * consonants, which is what tells the y of "maya" from that of "myt".
 */
function misfit(forms: string[], profile: Profile): number {
  let cost = 0;
  for (const form of forms) {
    const { segments, unknown } = segment(form, profile);
    const vowels = soundsOnly(segments).map((sound) => soundKind(sound) === "vowel");
    cost += UNKNOWN_SYMBOL_COST * unknown.length + vowels.filter((vowel, i) => vowel === vowels[i - 1]).length;
  }
  return cost;
}

/** The preset that reads one language's forms best. The order of the forms does not matter. */
export function suggestPreset(forms: string[]): PresetName {
  const step = Math.ceil(forms.length / SAMPLE_SIZE);
  const sample = forms.toSorted().filter((_, i) => i % step === 0);
  const costs = PRESET_NAMES.map((name) => misfit(sample, PRESETS[name]));
  return PRESET_NAMES[costs.indexOf(Math.min(...costs))];
}
