// Which groups are listed, and in what order. The queue and the table of sets share it, and keep it in the URL.
import { lessonIn } from "@etymon/engine/auto/learning/lesson-in";
import { entryOf } from "@etymon/judgments/member";
import {
  createSerializer,
  type inferParserType,
  parseAsArrayOf,
  parseAsBoolean,
  parseAsInteger,
  parseAsStringLiteral,
} from "nuqs";
import { QUERY } from "../entries/use-entry-search";
import { type Group, inListOrder, STATUSES } from "./groups";

const SORTS = ["confidence", "lesson", "words"] as const;

export const SORT_VALUES: Record<(typeof SORTS)[number], (group: Group) => number> = {
  confidence: (group) => group.confidence ?? 0,
  /** Lowest for the proposals from which a run would learn most. */
  // A loan's confidence is low because it is a loan, not because the run is in doubt, so it would teach little.
  lesson: (group) => (group.hasLoan ? 0 : -lessonIn(group)),
  words: (group) => group.members.length,
};

const FILTERS = {
  /** A group has a word of each. */
  languages: parseAsArrayOf(parseAsInteger).withDefault([]),
  minWords: parseAsInteger,
  maxWords: parseAsInteger,
  minPercent: parseAsInteger,
  maxPercent: parseAsInteger,
  loans: parseAsStringLiteral(["with", "without"]),
  /** Since the previous run. */
  novelty: parseAsStringLiteral(["new", "changed"]),
  changed: parseAsBoolean.withDefault(false),
};

export const VIEW = {
  status: parseAsStringLiteral(STATUSES).withDefault("open"),
  q: QUERY.text,
  in: QUERY.field,
  exact: QUERY.exact,
  ...FILTERS,
  sort: parseAsStringLiteral(SORTS),
  desc: parseAsBoolean.withDefault(false),
};

export const NO_FILTERS = Object.fromEntries(["q", ...Object.keys(FILTERS)].map((name) => [name, null]));

export type View = inferParserType<typeof VIEW>;
export type Filters = inferParserType<typeof FILTERS>;

/** A view as a query string, which is empty for the default one. */
export const queryOf = createSerializer(VIEW);

export const percent = (confidence: number) => Math.round(confidence * 100);

const within = (value: number, least: number | null, most: number | null) =>
  value >= (least ?? value) && value <= (most ?? value);

/** `matches` are the entries that the search found, and `languageOf` gives each entry's language. */
export function passes(filters: Filters, matches: ReadonlySet<number> | undefined, languageOf: ArrayLike<number>) {
  return ({ members, confidence, hasLoan, hasFlag, novelty }: Group) =>
    (!filters.novelty || confidence === undefined || novelty === filters.novelty) &&
    (hasFlag || !filters.changed) &&
    within(members.length, filters.minWords, filters.maxWords) &&
    (confidence === undefined || within(percent(confidence), filters.minPercent, filters.maxPercent)) &&
    (!filters.loans || hasLoan === (filters.loans === "with")) &&
    (!matches || members.some((member) => matches.has(entryOf(member)))) &&
    filters.languages.every((language) => members.some((member) => languageOf[entryOf(member)] === language));
}

/** No two groups tie in it. */
export function orderOf({ sort, desc }: Pick<View, "sort" | "desc">): (a: Group, b: Group) => number {
  if (!sort) return inListOrder;
  const value = SORT_VALUES[sort];
  return (a, b) => (value(a) - value(b)) * (desc ? -1 : 1) || inListOrder(a, b);
}
