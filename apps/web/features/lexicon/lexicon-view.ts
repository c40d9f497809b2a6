import {
  parseAsArrayOf,
  parseAsBoolean,
  parseAsInteger,
  parseAsString,
  parseAsStringLiteral,
  useQueryStates,
} from "nuqs";

export const STANDINGS = ["set", "free", "proposed", "alone", "unmatched"] as const;
export const MARKS = ["loan", "corrected"] as const;
export const ORDERS = ["language", "form", "gloss"] as const;

/** The selection is kept in the address, which servers cut off at a few thousand characters. */
export const MAX_SELECTED = 500;

const VIEW = {
  language: parseAsInteger,
  standing: parseAsStringLiteral(STANDINGS),
  mark: parseAsStringLiteral(MARKS),
  pos: parseAsString,
  sort: parseAsStringLiteral(ORDERS),
  desc: parseAsBoolean.withDefault(false),
  details: parseAsBoolean.withDefault(false),
  selected: parseAsArrayOf(parseAsInteger).withDefault([]),
};

export const useLexiconView = () => useQueryStates(VIEW);

export type LexiconView = ReturnType<typeof useLexiconView>[0];
