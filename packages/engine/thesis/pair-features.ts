import type { Resources } from "../meaning/resources";
import type { Execute } from "../pipeline/task";
import type { Word } from "../word";
import { describeForms, FormComparer, type Forms } from "./forms";
import { MeaningComparer } from "./meaning-comparer";
import { describeMeanings, type Meanings } from "./meanings";
import { OVERLAPS } from "./token-relations";

/** The features of the general model (Table 4.2). A model for runs without vectors lacks the last two. */
export const FEATURES = [
  "editSimilarity",
  "subsequenceRatio",
  "consonantMatch",
  "alignmentScore",
  ...OVERLAPS,
  "wordEditSimilarity",
  "cosine",
  "contentCosine",
] as const;
export type Feature = (typeof FEATURES)[number];

export type Lexicon = { forms: Forms; meanings: Meanings };

export async function describeWords(
  input: { words: Word[]; glossLanguage?: string },
  resources: Resources,
  execute: Execute,
): Promise<Lexicon> {
  return { forms: describeForms(input.words), meanings: await describeMeanings(input, resources, execute) };
}

/** Gives the values of FEATURES for a pair. Pairs with the same first word are quickest one after another. */
export function pairFeaturizer(lexicon: Lexicon): (a: number, b: number) => number[] {
  const forms = new FormComparer(lexicon.forms);
  const meanings = new MeaningComparer(lexicon.meanings);
  let focus = -1;
  return (a, b) => {
    if (a !== focus) for (const comparer of [forms, meanings]) comparer.focus(a);
    focus = a;
    return [
      forms.editSimilarity(b),
      forms.subsequenceRatio(b),
      forms.consonantMatch(b),
      forms.alignmentScore(b),
      ...OVERLAPS.map((_, bit) => (meanings.overlaps[b] >> bit) & 1),
      meanings.wordEditSimilarity(b),
      meanings.cosine(b),
      meanings.contentCosine(b),
    ];
  };
}
