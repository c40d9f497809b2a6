import type { Profile, Rule } from "./profile";

export interface Preset extends Profile {
  label: string;
}

/** Reads "grapheme=segments" pairs, with a dot between segments. Of two rules for a grapheme, the first counts. */
function rules(...lines: string[]): Rule[] {
  return lines
    .flatMap((line) => line.split(" "))
    .map((pair) => {
      const [grapheme, ipa = grapheme] = pair.split("=");
      return { grapheme, ipa: ipa.replaceAll(".", " ") };
    });
}

const preset = (label: string, ...lines: string[]): Preset => ({ label, extendsIpa: true, rules: rules(...lines) });

const AFFRICATES = "ts dz tʃ dʒ tɕ dʑ tʂ dʐ ʈʂ ɖʐ tɬ dɮ ʦ=ts ʣ=dz ʧ=tʃ ʤ=dʒ ʨ=tɕ ʥ=dʑ";
const lineBelow = (ipa: string) => `\u0331=${ipa} \u0332=${ipa} \u0320=${ipa}`;
const CREAKY = "\u0330";

/** What the practical spellings of Mexico and its neighbours share. The Totonacan varieties say where they differ. */
const SPANISH = [
  "x=ʃ sh=ʃ ch=tʃ tz=ts lh=ɬ tl=tɬ kg=q j=h y=j ñ=ɲ z=s c=k ce=s.e ci=s.i que=k.e qui=k.i qu'=kʼ",
  "gue=g.e gui=g.i gü=g.w hua=w.a hue=w.e hui=w.i huo=w.o rr=r ä=æ ë=ə ï=ɨ ö=ø ü=ɨ",
  lineBelow(CREAKY),
  AFFRICATES,
];
/** Where k is the uvular, c and qu are the velar wherever they stand. */
const UVULAR_K = "k=q qu=k ce=k.e ci=k.i hu=w";
const NECAXA_EJECTIVES = "s'=sʼ x'=ʃʼ lh'=ɬʼ p'=pʼ t'=tʼ k'=kʼ c'=kʼ q'=qʼ ts'=tsʼ tz'=tsʼ ch'=tʃʼ tl'=tɬʼ";

export const PRESETS = {
  ipa: preset("IPA", AFFRICATES),
  americanist: preset(
    "Americanist",
    "y=j c=ts ȼ=ts ¢=ts č=tʃ tš=tʃ j=dʒ ǰ=dʒ ǯ=dʒ dž=dʒ š=ʃ ž=ʒ ñ=ɲ ň=ɲ ř=ɾ ł=ɬ ƛ=tɬ λ=dɮ",
    "ḳ=q x̣=χ x̌=χ ǧ=ɣ ḥ=ħ ƀ=β đ=ð ǥ=ɣ ü=y ö=ø ä=æ ï=ɨ ë=ə \u0313=ʼ \u0315=ʼ",
    AFFRICATES,
  ),
  // Brown et al. 2008. A ~ joins the two symbols before it; where the IPA has no one segment for them, they stay two.
  asjp: preset(
    "ASJP",
    "3=ə E=ɛ 8=θ 4=n̪ 5=ɲ N=ŋ c=ts C=tʃ j=dʒ T=c S=ʃ Z=ʒ G=ɢ X=χ 7=ʔ L=ɬ y=j !=ǃ",
    '"=ʼ *=\u0303 w~=ʷ y~=ʲ h~=ʰ 7~=ʼ mb~=ᵐb nd~=ⁿd Ng~=ᵑg kp~=kp gb~=gb ~=NULL',
  ),
  english: preset("English-based practical spelling", "sh=ʃ zh=ʒ ch=tʃ j=dʒ y=j ng=ŋ ny=ɲ ñ=ɲ", AFFRICATES),
  spanish: preset("Spanish-based practical spelling", ...SPANISH),
  "spanish-uvular": preset("Spanish-based, with k for the uvular", UVULAR_K, lineBelow("ː"), ...SPANISH),
  necaxa: preset(
    "Upper Necaxa Totonac",
    `j=x h=ʔ nh=ŋ.ʔ hua=ʔ.u.a hue=ʔ.u.e hui=ʔ.u.i huo=ʔ.u.o sh=s.ʔ qua=k.a quo=k.o ce=k.e ci=k.i '=${CREAKY}`,
    NECAXA_EJECTIVES,
    "^'=ʔ _'=+.ʔ -'=+.ʔ",
    ...SPANISH,
  ),
  xicotepec: preset("Xicotepec Totonac", UVULAR_K, "'=ʔ qu'=k.ʔ", lineBelow("ː"), ...SPANISH),
  huehuetla: preset("Huehuetla Tepehua", "qu=q que=q.e qui=q.i qu'=qʼ ce=k.e ci=k.i", ...SPANISH),
  pisaflores: preset("Pisaflores Tepehua", "x=ɕ ch=tɕ qu=k ce=k.e ci=k.i", ...SPANISH),
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];
