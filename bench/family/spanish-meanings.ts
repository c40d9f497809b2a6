import type { Dice } from "./dice";
import type { Etymon } from "./family";
import type { Field } from "./field";
import type { Affixes, Derivation, Meaning } from "./meaning";
import { coinRoot } from "./sounds";
import { LOANS, NOUNS } from "./spanish-nouns";
import { ADJECTIVES, BODY_PREFIXES, VERBS } from "./spanish-verbs";

/** A field, with the derivatives that make sense in it. */
interface Domain extends Field {
  partOfSpeech: string;
  derivations: Derivation[];
}

const noun = (affix: Affixes, ...frames: string[]) => ({ ...affix, partOfSpeech: "s", frames });
const withBodyPart = (partOfSpeech: string, preposition: string): Derivation[] =>
  Object.entries(BODY_PREFIXES).map(([prefix, parts]) => ({
    prefix,
    partOfSpeech,
    frames: parts.map((part) => `_ ${preposition} ${part}`),
  }));

const KIND = noun({ suffix: "wa" }, "especie de _", "tipo de _", "clase de _");
const SELLER = noun({ suffix: "naˀ" }, "vendedor de _", "el que vende _");
const OF_ANIMALS = [
  KIND,
  noun({ suffix: "ʦin" }, "cría de _"),
  noun({ prefix: "puː" }, "guarida de _", "criadero de _"),
];
const OF_PLANTS = [
  KIND,
  noun({ prefix: "kaː", suffix: "n" }, "sembrado de _", "lugar de _"),
  noun({ suffix: "ʦin" }, "retoño de _", "brote de _"),
];
const OF_GOODS = [KIND, SELLER, noun({ prefix: "laq" }, "pedazo de _", "resto de _")];
const OF_OTHERS = [noun({ prefix: "liː" }, "señal de _", "apariencia de _"), KIND];
const OF_VERBS: Derivation[] = [
  { prefix: "maː", suffix: "iː", partOfSpeech: "vt", frames: ["hacer _", "mandar a _"] },
  { suffix: "kutun", partOfSpeech: "vi", frames: ["querer _", "tener ganas de _"] },
  noun({ prefix: "liː" }, "instrumento para _", "lo que sirve para _"),
  noun({ prefix: "puː" }, "lugar para _", "sitio donde se suele _"),
  noun({ suffix: "naˀ" }, "persona que suele _", "el que sabe _"),
];
const OF_ADJECTIVES = [
  ...withBodyPart("adj", "de"),
  { prefix: "ta", partOfSpeech: "vi", frames: ["ponerse _", "volverse _", "quedar _"] },
];

const domain = (words: Field, partOfSpeech: string, derivations: Derivation[]): Domain => ({
  ...words,
  partOfSpeech,
  derivations,
});

const DOMAINS = [
  domain(NOUNS.animals, "s", OF_ANIMALS),
  domain(NOUNS.plants, "s", OF_PLANTS),
  ...[NOUNS.things, NOUNS.foods].map((words) => domain(words, "s", OF_GOODS)),
  ...[NOUNS.people, NOUNS.body, NOUNS.land, NOUNS.weather, NOUNS.troubles, NOUNS.customs].map((words) =>
    domain(words, "s", OF_OTHERS),
  ),
  domain(VERBS.contact, "vt", [...withBodyPart("vt", "en"), ...OF_VERBS]),
  ...[VERBS.handling, VERBS.cooking, VERBS.work].map((words) => domain(words, "vt", OF_VERBS)),
  ...[VERBS.motion, VERBS.speech].map((words) => domain(words, "vi", OF_VERBS)),
  domain(ADJECTIVES, "adj", OF_ADJECTIVES),
];

/** Verbs and adjectives are few in the lists, but half of a dictionary. */
const GROUPS = DOMAINS.flatMap((home) =>
  home.groups.flatMap((group) =>
    new Array<{ home: Domain; group: string[] }>(home.partOfSpeech === "s" ? 1 : 2).fill({ home, group }),
  ),
);

interface Sense {
  home: Domain;
  group: string[];
  word: string;
  qualifier: string;
  derivation?: Derivation;
}

function meaningOf(sense: Sense, dice: Dice): Meaning {
  const { home, group, word, qualifier, derivation } = sense;
  const namesBodyPart = derivation?.prefix !== undefined && derivation.prefix in BODY_PREFIXES;
  function define(): string {
    const frame = derivation ? dice.pick(derivation.frames) : "_";
    const narrowed = qualifier !== "" && !namesBodyPart && dice.chance(0.88);
    const first = frame.replace("_", narrowed ? `${word} ${qualifier}` : word);
    const synonym = dice.pick(group);
    if (synonym === word || dice.chance(0.12)) return first;
    if (dice.chance(0.35)) return `${first}, ${frame.replace("_", synonym)}`;
    return `${first}; ${synonym} ${dice.pick(home.qualifiers)}`;
  }
  return {
    partOfSpeech: (derivation ?? home).partOfSpeech,
    define,
    drift: () => meaningOf({ ...sense, word: dice.pick(group), qualifier: dice.pick(home.qualifiers) }, dice),
    derive() {
      const chosen = dice.pick(home.derivations);
      return { ...chosen, meaning: meaningOf({ ...sense, derivation: chosen }, dice) };
    },
  };
}

export function drawSpanishMeaning(dice: Dice): Meaning {
  const { home, group } = dice.pick(GROUPS);
  return meaningOf({ home, group, word: dice.pick(group), qualifier: dice.pick(home.qualifiers) }, dice);
}

const OF_LOANS = [KIND, noun({ prefix: "puː" }, "lugar de _")];
const BORROWED = LOANS.flatMap((words) => words.groups.map(([loan]) => ({ loan, home: domain(words, "s", OF_LOANS) })));

/** A Spanish noun as it is borrowed: bare, or in a phrase with a native word that narrows it. */
export function drawSpanishLoan(dice: Dice): Etymon {
  const { loan, home } = dice.pick(BORROWED);
  const [word, root] = loan.split("=");
  const sense = { home, group: [word], word, qualifier: "" };
  if (dice.chance(0.7)) return { root, meaning: meaningOf(sense, dice) };
  const meaning = meaningOf({ ...sense, qualifier: dice.pick(home.qualifiers) }, dice);
  return { root: `${coinRoot(dice)} ${root}`, meaning };
}
