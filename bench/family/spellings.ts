/** Writes a word's sounds. */
export type Spelling = (sounds: string) => string;

/** From rules such as `ʃ=x k(?=[ie])=qu`, applied in order. A rule's pattern is a regular expression. */
function spelling(rules: string): Spelling {
  const replacements = rules.split(" ").map((rule) => {
    const cut = rule.lastIndexOf("=");
    return [new RegExp(rule.slice(0, cut), "g"), rule.slice(cut + 1)] as const;
  });
  return (sounds) =>
    replacements.reduce((text, [pattern, letters]) => text.replace(pattern, letters), sounds).normalize("NFC");
}

export const IPA = spelling("ʦ=ts ʧ=tʃ ƛ=tɬ (ː?)ˀ=\u0330$1");

const COMMON = "ʃ=x ʧ=ch ƛ=tl ɾ=r β=v";
const SPANISH_GLIDES = "j=y h=j";
const SPANISH_K = "k(?=ʼ?[ie])=Q k=c q=k Q=qu";
const MACRON = "ː=\u0304";
const DOUBLED = "(.)ː=$1$1";
const practical = (...rules: string[]) => spelling(rules.join(" "));

/** Ten ways in which dictionaries made in Mexico write the same sounds. */
export const PRACTICAL_SPELLINGS: Spelling[] = [
  practical(SPANISH_GLIDES, COMMON, "ʦ=tz ɬ=lh ʔ=h ː=: [ˀʼ]='"),
  practical(SPANISH_GLIDES, SPANISH_K, COMMON, MACRON, "w=hu ʦ=ts ɬ=lh [ʔˀʼ]='"),
  practical(SPANISH_GLIDES, SPANISH_K, COMMON, DOUBLED, "ʦ=tz ɬ=lh [ʔˀʼ]=ꞌ"),
  practical(SPANISH_GLIDES, COMMON, DOUBLED, "ʦ=ts ɬ=lh [ʔˀʼ]=ʼ"),
  practical(SPANISH_GLIDES, COMMON, "q=kg ʦ=ts ɬ=lh [ːˀʼ]= ʔ='"),
  practical(SPANISH_GLIDES, COMMON, "q=kg ʦ=tz ɬ=lh (ː?)ˀ=\u0331$1 ː=: [ʔʼ]=’"),
  practical(SPANISH_GLIDES, SPANISH_K, COMMON, "w=hu ʦ=tz ɬ=lh ː=\u0331 [ʔˀʼ]=’"),
  practical(SPANISH_GLIDES, "ʃ=sh", SPANISH_K, COMMON, "w=hu ʦ=ts ɬ=lh [ːˀʼ]= ʔ='"),
  practical(SPANISH_GLIDES, COMMON, MACRON, "ʦ=ts ɬ=lh [ʔˀʼ]=’"),
  practical("j=y ʃ=š ʧ=č ʦ=¢ ɬ=ł ɾ=r (ː?)ˀ=\u0330$1 ː=·"),
];
