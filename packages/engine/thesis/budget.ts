import { InputError } from "../input-error";

/** The most work that the thesis's methods take on. docs/thesis.md lists these limits. */
export const BUDGETS = {
  /** The general method aligns every two words of different languages. */
  soundPairs: { limit: 1e11, unit: "comparisons of two sounds" },
  /** Pairs that go on to clustering, each of which takes some hundred bytes there. */
  wordPairs: { limit: 3e6, unit: "pairs of look-alike words" },
  trainingPairs: { limit: 5e6, unit: "training examples for its language pairs" },
};

const count = (number: number) => Math.round(number).toLocaleString("en");

export function checkBudget(budget: keyof typeof BUDGETS, estimate: number): void {
  const { limit, unit } = BUDGETS[budget];
  if (estimate > limit)
    throw new InputError(
      `This method would need ${count(estimate)} ${unit}, and its limit is ${count(limit)}. ` +
        "Use the method “auto”, which compares each word with a few candidates only, or leave out some languages.",
    );
}
