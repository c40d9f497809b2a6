import { InvalidArgumentError, Option } from "commander";

/** Parses an option's value as a number from `least` to `most`. */
export function numberBetween(least: number, most: number, kind: "number" | "whole number" = "number") {
  return (text: string): number => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (value >= least && value <= most && (kind === "number" || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`It must be a ${kind} from ${least} to ${most}.`);
  };
}

export const seedOption = () =>
  new Option("--seed <n>", "seed for every random choice")
    .argParser(numberBetween(0, 2 ** 31 - 1, "whole number"))
    .default(1);

export const vectorsOption = () =>
  new Option(
    "--vectors <path|none>",
    "a model's folder or a word2vec/fastText file (default: ETYMON_VECTORS, or a model downloaded once)",
  );
