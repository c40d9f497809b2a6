import { type Dice, seededDice } from "./dice";
import { type GeneratedEntry, generateFamily } from "./family";
import type { Derivation, Meaning } from "./meaning";
import { IPA } from "./spellings";
import { readSynsets, type Synset } from "./wordnet";

const DERIVATIONS: Record<Synset["partOfSpeech"], Derivation[]> = {
  n: [
    { suffix: "ʦin", partOfSpeech: "n", frames: ["small _", "little _"] },
    { prefix: "puː", partOfSpeech: "n", frames: ["place of _", "where there is _"] },
    { suffix: "wa", partOfSpeech: "adj", frames: ["like _", "resembling _"] },
    { suffix: "lik", partOfSpeech: "v", frames: ["to have _", "to get _"] },
  ],
  v: [
    { prefix: "maː", partOfSpeech: "v", frames: ["cause to _", "make someone _"] },
    { prefix: "liː", partOfSpeech: "n", frames: ["something used to _", "a means to _"] },
    { suffix: "naˀ", partOfSpeech: "n", frames: ["one who likes to _", "a person whose task is to _"] },
    { suffix: "pala", partOfSpeech: "v", frames: ["_ again", "_ once more"] },
  ],
  adj: [
    { prefix: "ta", partOfSpeech: "v", frames: ["become _", "grow _"] },
    { prefix: "maː", suffix: "iː", partOfSpeech: "v", frames: ["make _", "cause to be _"] },
    { suffix: "t", partOfSpeech: "n", frames: ["state of being _", "something _"] },
  ],
};

function meaningOf(synset: Synset, dice: Dice, derivation?: Derivation): Meaning {
  const word = (of = synset) => dice.pickEarly(of.words, 2);
  const neighbour = () => (synset.neighbours.length > 0 ? dice.pick(synset.neighbours) : synset);
  const wordings = [
    () => word(),
    () => [...new Set([word(), word(), word(neighbour())])].join(", "),
    () => [...new Set([word(), word(neighbour())])].join("; "),
    () => synset.definition,
    () => `${word()}; ${neighbour().definition}`,
  ];
  return {
    partOfSpeech: (derivation ?? synset).partOfSpeech,
    define: () => (derivation ? dice.pick(derivation.frames).replace("_", word()) : dice.pickEarly(wordings, 1.3)()),
    drift: () => meaningOf(neighbour(), dice, derivation),
    derive() {
      const chosen = dice.pick(DERIVATIONS[synset.partOfSpeech]);
      return { ...chosen, meaning: meaningOf(synset, dice, chosen) };
    },
  };
}

/** A family in IPA with English definitions. Common meanings recur, and rare ones keep arriving as it grows. */
export function generateEnglishFamily(size: { entries: number; languages: number }, seed: number): GeneratedEntry[] {
  const dice = seededDice(seed);
  const synsets = readSynsets();
  const languages = Array.from({ length: size.languages }, (_, index) => ({
    name: `Synthetic ${index + 1}`,
    spell: IPA,
    coverage: 0.5,
  }));
  const drawMeaning = () => meaningOf(dice.pickEarly(synsets, 2.5), dice);
  return generateFamily({ entries: size.entries, languages, drawMeaning }, dice);
}
