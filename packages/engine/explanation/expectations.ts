import { GAP_SIGN } from "../alignment/multiple";
import type { Inventory } from "../correspondences/forms";
import { expectedReflexes } from "../correspondences/general-sounds";
import { SoundLaws } from "../patterns/sound-laws";
import { type Reflex, reflexKey } from "./aligned-sets";
import type { Concordance, Counterparts } from "./concordance";
import type { Shelf } from "./word-stock";

/** The weight, in sets, of what is expected of any two languages. */
const GENERAL_WEIGHT = 3;
/** Before anything is known: the chance that a gap in one language is a gap in another. */
const GAP_STAYS = 0.6;

const NO_COUNTS: ReadonlyMap<string, number> = new Map();

const general = new WeakMap<Inventory, Map<string, Float32Array>>();

function generalChances(sound: string, to: Inventory): Float32Array {
  if (!to.sounds.length) return Float32Array.of(1);
  const known = general.get(to) ?? new Map<string, Float32Array>();
  general.set(to, known);
  const chances =
    known.get(sound) ??
    (sound === GAP_SIGN
      ? Float32Array.of(...to.shares.map((share) => share * (1 - GAP_STAYS)), GAP_STAYS)
      : expectedReflexes({ ...to, sounds: [sound] }, to));
  known.set(sound, chances);
  return chances;
}

/** What the sets of a concordance lead one to expect. It remembers its counts, so make one for each question. */
export class Expectations {
  /** By language and then by sound. They are looked up for every two reflexes of every column, so no key is built. */
  private readonly knownCounts: Map<string, Counterparts>[] = [];
  private readonly knownChances = new Map<string, Float32Array>();

  constructor(
    readonly concordance: Concordance,
    readonly laws = new SoundLaws(),
  ) {}

  /** The number of sets for each sound that faces a reflex in another language. */
  counts(reflex: Reflex, language: number): ReadonlyMap<string, number> {
    this.knownCounts[reflex.language] ??= new Map();
    const known = this.knownCounts[reflex.language];
    if (!known.has(reflex.sound)) known.set(reflex.sound, this.concordance.counterparts(reflex));
    return known.get(reflex.sound)?.get(language) ?? NO_COUNTS;
  }

  /** How often a reflex faces anything in another language. */
  attested(reflex: Reflex, language: number): number {
    let total = 0;
    for (const count of this.counts(reflex, language).values()) total += count;
    return total;
  }

  /** The number of sets in which two reflexes face each other. */
  together(reflex: Reflex, other: Reflex): number {
    return this.counts(reflex, other.language).get(other.sound) ?? 0;
  }

  /** The chance of one sound opposite a reflex, without `ownSets` of the sets in which they face each other. */
  chance(reflex: Reflex, sound: string, { language, forms }: Shelf, ownSets: number): number {
    const [inventory] = forms.inventories;
    const y = sound === GAP_SIGN ? inventory.sounds.length : inventory.sounds.indexOf(sound);
    const count = this.together(reflex, { language, sound }) - ownSets;
    const expected = GENERAL_WEIGHT * (generalChances(reflex.sound, inventory)[y] ?? 0);
    return (count + expected) / (this.attested(reflex, language) - ownSets + GENERAL_WEIGHT);
  }

  /** The chance of each sound of a shelf's inventory opposite a reflex and, last, of a gap. */
  chances(reflex: Reflex, { language, forms }: Shelf): Float32Array {
    const key = `${language} ${reflexKey(reflex)}`;
    const known = this.knownChances.get(key);
    if (known) return known;
    const [inventory] = forms.inventories;
    const counts = this.counts(reflex, language);
    const total = GENERAL_WEIGHT + this.attested(reflex, language);
    const chances = generalChances(reflex.sound, inventory).map(
      (chance, y) => ((counts.get(inventory.sounds[y] ?? GAP_SIGN) ?? 0) + GENERAL_WEIGHT * chance) / total,
    );
    this.knownChances.set(key, chances);
    return chances;
  }
}
