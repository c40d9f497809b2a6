import { GAP_SIGN } from "../alignment/multiple";
import { sum } from "../basics/arithmetic";
import { MOST_SEGMENTS } from "../correspondences/forms";
import type { WordPosition } from "../patterns/judged-sounds";
import { positionsOf } from "../patterns/positions";
import { soundKind } from "../sounds/features";
import { type AlignedGroup, correspondencesOf, type Reflex } from "./aligned-sets";
import type { Expectations } from "./expectations";
import { findParallels, type Parallels } from "./parallels";
import type { Shelf } from "./word-stock";

export const MOST_COLUMNS = 2 * MOST_SEGMENTS;
/** Beside the sets that show a pattern, what its languages weigh when each is heard by itself, in sets. */
const PAIRS_WEIGHT = 4;
/** What speaks against a sequel before any set is seen. */
const NO_SEQUEL_WEIGHT = 1;
/** What a confirmed correspondence weighs, in sets, and what is left of the chance of a rejected one. */
const CONFIRMED_WEIGHT = 4;
const REJECTED_SHARE = 0.05;
/** An alternant is at least this share as likely as the sound that it alternates with. */
const ALTERNANT_SHARE = 0.3;

/** One column of a set, in a language that the set lacks. */
export interface PredictedColumn {
  /** Of each sound of the language's inventory and, last, of none. */
  chances: Float32Array;
  /** The sounds that usually follow in this language with nothing opposite, such as an ending, and their chance. */
  sequel: { sounds: string[]; chance: number } | null;
  /** Most of the set's languages have no sound here, as under an affix that one of them has. */
  isMostlyGaps: boolean;
}

/** One sound of a predicted form, and its chance. */
export interface PredictedSound {
  sound: string;
  chance: number;
}

/** Related languages are not independent witnesses, so n of them count for the square root of n. */
function combine(witnesses: Float32Array[]): Float32Array {
  const power = witnesses.length ** -0.5;
  const chances = witnesses[0].map((_, y) =>
    Math.exp(power * witnesses.reduce((sum, witness) => sum + Math.log(witness[y]), 0)),
  );
  const total = sum(chances);
  return chances.map((chance, y) => {
    const mean = witnesses.reduce((sum, witness) => sum + witness[y], 0) / witnesses.length;
    return (chance / total + mean) / 2;
  });
}

/** Predicts a group's reflexes from the patterns that its columns show. Where few sets have one, each language is heard by itself. */
export class ReflexPredictor {
  private readonly columns: Reflex[][];
  private readonly positions: WordPosition[];
  private readonly parallels: Parallels[];

  constructor(
    group: AlignedGroup,
    private readonly expectations: Expectations,
  ) {
    const isSound = ({ sound }: Reflex) => sound !== GAP_SIGN && soundKind(sound) !== "tone";
    this.columns = correspondencesOf(group)
      .filter((reflexes) => reflexes.some(isSound))
      .slice(0, MOST_COLUMNS);
    this.positions = positionsOf(this.columns);
    this.parallels = findParallels(expectations.concordance, this.columns);
  }

  /** Changes the weights of a language's sounds by what people have said of them. */
  private heed(weights: Float32Array, sounds: Reflex[], column: number): void {
    const { laws } = this.expectations;
    const [witnesses, position] = [this.columns[column], this.positions[column]];
    const judged = witnesses.filter((witness) => laws.about(witness, position).length > 0);
    const before = weights.slice();
    sounds.forEach((reflex, y) => {
      for (const { sound } of laws.alternants(reflex)) {
        const alternant = before[sounds.findIndex((other) => other.sound === sound)] ?? 0;
        weights[y] = Math.max(weights[y], ALTERNANT_SHARE * alternant);
      }
      const verdicts = judged.map((witness) => laws.verdictOn(witness, reflex, position));
      const confirmed = verdicts.filter((verdict) => verdict === "confirmed").length / witnesses.length;
      weights[y] += CONFIRMED_WEIGHT * confirmed ** 2;
      if (verdicts.includes("rejected")) weights[y] *= REJECTED_SHARE;
    });
  }

  predict(shelf: Shelf): PredictedColumn[] {
    const { language, forms } = shelf;
    const sounds = [...forms.inventories[0].sounds, GAP_SIGN].map((sound) => ({ language, sound }));
    return this.columns.map((reflexes, column) => {
      const seen = this.parallels[column].sounds.get(language);
      const weights = combine(reflexes.map((reflex) => this.expectations.chances(reflex, shelf))).map(
        (chance, y) => PAIRS_WEIGHT * chance + (seen?.get(sounds[y].sound) ?? 0),
      );
      this.heed(weights, sounds, column);
      const total = sum(weights);

      const sequels = [...(this.parallels[column].sequels.get(language) ?? [])].sort((a, b) => b[1] - a[1]);
      const all = sum(seen?.values() ?? []) + NO_SEQUEL_WEIGHT;
      const isUsual = sequels.length > 0 && sequels[0][1] > all - sum(sequels.map(([, weight]) => weight));
      const sequel = isUsual ? { sounds: sequels[0][0].split(" "), chance: sequels[0][1] / all } : null;
      const isMostlyGaps = 2 * reflexes.filter(({ sound }) => sound === GAP_SIGN).length > reflexes.length;
      return { chances: weights.map((weight) => weight / total), sequel, isMostlyGaps };
    });
  }
}

/** The likeliest sound of each column. Where most languages have none, it needs better than an even chance. */
export function likeliestForm(columns: PredictedColumn[], { forms }: Shelf): PredictedSound[] {
  return columns.flatMap(({ chances, sequel, isMostlyGaps }) => {
    const chance = Math.max(...chances);
    const sound: string | undefined = forms.inventories[0].sounds[chances.indexOf(chance)];
    return [
      ...(sound && (chance > 0.5 || !isMostlyGaps) ? [{ sound, chance }] : []),
      ...(sequel?.sounds.map((sound) => ({ sound, chance: sequel.chance })) ?? []),
    ];
  });
}
