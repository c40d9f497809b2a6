import type { Dice } from "./dice";
import type { Meaning } from "./meaning";
import { alternateFricatives, applyLaws, coinRoot, SOUND_LAWS, type SoundLaw } from "./sounds";
import type { Spelling } from "./spellings";

export interface Language {
  name: string;
  spell: Spelling;
  /** The chance that its dictionary records a word that the language has. */
  coverage: number;
}

export interface Etymon {
  root: string;
  meaning: Meaning;
}

export interface FamilyPlan {
  entries: number;
  languages: Language[];
  drawMeaning(): Meaning;
  /** The chance that a reflex moves along s ~ ʃ ~ ɬ. */
  alternation?: number;
  /** Words that each language borrows by itself from the definitions' language. */
  loans?: { share: number; draw(): Etymon };
}

export interface GeneratedEntry {
  language: string;
  form: string;
  gloss: string;
  partOfSpeech: string;
  /** Shared by the reflexes of one proto-word. */
  wordSet: number;
  /** Shared by all words built on one proto-root. */
  rootSet: number;
  loan: boolean;
}

const LAWS_PER_BRANCH = 3;
/** The chances that a root belongs to one language alone, and that a derivative does. */
const ISOLATED_ROOT = 0.72;
const LOCAL_DERIVATIVE = 0.65;
const ANOTHER_DERIVATIVE = 0.45;
const DRIFT = 0.15;

/** Languages, by their places in the plan. */
type Clade = number[];

/**
 * Halves the languages down to single ones. Each branch adds its own sound laws to those it inherits.
 * The largest clades come first.
 */
function growTree(size: number, dice: Dice): { clades: Clade[]; laws: SoundLaw[][] } {
  const clades: Clade[] = [];
  const laws: SoundLaw[][] = [];
  function branch(clade: Clade, inherited: SoundLaw[]): void {
    if (clade.length === 1) {
      laws[clade[0]] = inherited;
      return;
    }
    clades.push(clade);
    const cut = Math.ceil(clade.length / 2);
    for (const half of [clade.slice(0, cut), clade.slice(cut)]) {
      branch(half, [...inherited, ...Array.from({ length: LAWS_PER_BRANCH }, () => dice.pick(SOUND_LAWS))]);
    }
  }
  branch([...Array(size).keys()], []);
  return { clades: clades.sort((a, b) => b.length - a.length), laws };
}

/** The dictionaries of an invented family of two or more languages, in the plan's order, each sorted by form. */
export function generateFamily(plan: FamilyPlan, dice: Dice): GeneratedEntry[] {
  const { languages, loans, alternation = 0 } = plan;
  const { clades, laws } = growTree(languages.length, dice);
  const dictionaries = languages.map(() => new Map<string, GeneratedEntry>());
  let [recorded, wordSet, rootSet] = [0, 0, 0];

  /** Adds a root and its derivatives, to at most `limit` entries in all. */
  function inherit({ root, meaning }: Etymon, heirs: Clade, limit: number, loan: boolean): void {
    rootSet++;
    let word: ReturnType<Meaning["derive"]> = { meaning };
    let speakers = heirs;
    const affixesUsed = new Set<string>();
    do {
      wordSet++;
      affixesUsed.add(`${word.prefix}-${word.suffix}`);
      for (const index of speakers) {
        const { name, spell, coverage } = languages[index];
        if (recorded === limit || !dice.chance(coverage)) continue;
        const stem = !loan && dice.chance(alternation) ? alternateFricatives(root, dice) : root;
        const sounds = `${word.prefix ?? ""}${stem}${word.suffix ?? ""}`;
        const form = spell(loan ? sounds : applyLaws(sounds, laws[index]));
        const { define, partOfSpeech } = !loan && dice.chance(DRIFT) ? word.meaning.drift() : word.meaning;
        const gloss = define();
        // Native words may be homonyms, but a language borrows each word once.
        const key = loan ? form : `${form}\t${gloss}`;
        if (dictionaries[index].has(key)) continue;
        dictionaries[index].set(key, {
          language: name,
          form,
          gloss,
          partOfSpeech,
          wordSet,
          rootSet,
          loan,
        });
        recorded++;
      }
      word = meaning.derive();
      speakers = dice.chance(LOCAL_DERIVATIVE) ? [dice.pick(heirs)] : heirs;
    } while (dice.chance(ANOTHER_DERIVATIVE) && !affixesUsed.has(`${word.prefix}-${word.suffix}`));
  }

  const oneLanguage = () => [dice.pick(clades[0])];
  const inherited = Math.round(plan.entries * (1 - (loans?.share ?? 0)));
  while (recorded < inherited) {
    const heirs = dice.chance(ISOLATED_ROOT) ? oneLanguage() : dice.pickEarly(clades, 3);
    inherit({ root: coinRoot(dice), meaning: plan.drawMeaning() }, heirs, inherited, false);
  }
  while (loans && recorded < plan.entries) inherit(loans.draw(), oneLanguage(), plan.entries, true);
  return dictionaries.flatMap((entries) => [...entries].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, entry]) => entry));
}
