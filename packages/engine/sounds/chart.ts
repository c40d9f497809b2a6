/** The letters of the IPA, with the additions of sinologists and the commonest ones of other traditions. */

export const PLACES = [
  "bilabial",
  "labiodental",
  "dental",
  "alveolar",
  "postalveolar",
  "retroflex",
  "alveolopalatal",
  "palatal",
  "velar",
  "uvular",
  "pharyngeal",
  "glottal",
] as const;
export type Place = (typeof PLACES)[number];

export type Manner = "stop" | "affricate" | "fricative" | "nasal" | "trill" | "tap" | "approximant" | "click";

export interface Consonant {
  type: "consonant";
  place: Place;
  manner: Manner;
  voiced: boolean;
  lateral: boolean;
}

export interface Vowel {
  type: "vowel";
  /** From 0 (open) to 6 (close), in the rows of the IPA chart. */
  height: number;
  backness: "front" | "central" | "back";
  rounded: boolean;
}

/** Each cell is "voiceless/voiced". Implosives stand with the voiced stops. */
const CONSONANT_ROWS: [Manner, Partial<Record<Place, string>>][] = [
  [
    "stop",
    {
      bilabial: "p/bɓ",
      alveolar: "t/dɗ",
      retroflex: "ʈ/ɖᶑ",
      alveolopalatal: "ȶ/ȡ",
      palatal: "c/ɟʄ",
      velar: "k/gɠ",
      uvular: "q/ɢʛ",
      pharyngeal: "ʡ/",
      glottal: "ʔ/",
    },
  ],
  [
    "nasal",
    {
      bilabial: "/m",
      labiodental: "/ɱ",
      alveolar: "/n",
      retroflex: "/ɳ",
      alveolopalatal: "/ȵ",
      palatal: "/ɲ",
      velar: "/ŋ",
      uvular: "/ɴ",
    },
  ],
  [
    "fricative",
    {
      bilabial: "ɸ/β",
      labiodental: "f/v",
      dental: "θ/ð",
      alveolar: "sɬ/zɮ",
      postalveolar: "ʃɧ/ʒ",
      retroflex: "ʂꞎ/ʐ",
      alveolopalatal: "ɕ/ʑ",
      palatal: "ç/ʝ",
      velar: "x/ɣ",
      uvular: "χ/ʁ",
      pharyngeal: "ħʜ/ʕʢ",
      glottal: "h/ɦ",
    },
  ],
  ["trill", { bilabial: "/ʙ", alveolar: "/r", uvular: "/ʀ" }],
  ["tap", { labiodental: "/ⱱ", alveolar: "/ɾɺ", retroflex: "/ɽ" }],
  [
    "approximant",
    {
      bilabial: "ʍ/w",
      labiodental: "/ʋ",
      alveolar: "/ɹlɫ",
      retroflex: "/ɻɭ",
      alveolopalatal: "/ȴ",
      palatal: "/jɥʎ",
      velar: "/ɰʟ",
    },
  ],
  ["click", { bilabial: "ʘ/", dental: "ǀ/", alveolar: "ǃǁ/", palatal: "ǂ/" }],
];
const LATERALS = "ɬɮꞎɺlɫɭȴʎʟǁ";

/** From open to close: front, central and back, each "unrounded/rounded". */
const VOWEL_ROWS = [
  ["/ɶ", "aᴀ/", "ɑ/ɒ"],
  ["æ/", "ɐ/", "/"],
  ["ɛ/œ", "ɜɝ/ɞ", "ʌ/ɔ"],
  ["ᴇ/", "əɚ/", "/"],
  ["e/ø", "ɘ/ɵ", "ɤ/o"],
  ["ɪ/ʏ", "ᵻ/ᵿ", "/ʊ"],
  ["i/y", "ɨɿʅ/ʉʮʯ", "ɯ/u"],
];

function* lettersOf(cell: string): Generator<[letter: string, afterSlash: boolean]> {
  for (const [side, letters] of cell.split("/").entries()) for (const letter of letters) yield [letter, side === 1];
}

function* chart(): Generator<[string, Consonant | Vowel]> {
  for (const [manner, cells] of CONSONANT_ROWS)
    for (const place of PLACES)
      for (const [letter, voiced] of lettersOf(cells[place] ?? ""))
        yield [letter, { type: "consonant", place, manner, voiced, lateral: LATERALS.includes(letter) }];
  for (const [height, cells] of VOWEL_ROWS.entries())
    for (const [column, backness] of (["front", "central", "back"] as const).entries())
      for (const [letter, rounded] of lettersOf(cells[column]))
        yield [letter, { type: "vowel", height, backness, rounded }];
}

export const LETTERS: ReadonlyMap<string, Consonant | Vowel> = new Map(chart());

export const BOUNDARY = "+";

/** A pitch level: a Chao tone letter, or a digit raised, lowered or on the line. */
export const TONE_MARK = /^[˥-˩0-5⁰¹²³⁴-⁹₀-₉⁻]/u;

/** The IPA's diacritics and modifier letters, which qualify the letter before them. */
export const DIACRITIC =
  /^(?:[ːˑʰʱʷʲˠˤˀʼⁿᵐᵑˡʳ˞ᵊᵖᵗᵏ]|[\u0303\u0306-\u0308\u030a\u030d\u0311\u0318-\u0320\u0323-\u0325\u0329-\u0334\u0339-\u033d])/u;
