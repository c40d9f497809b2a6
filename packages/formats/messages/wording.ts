import type { Wording } from "../entry";

export const say = (en: string, es: string): Wording => ({ en, es });

const MOST_LISTED = 12;
const LONGEST_QUOTE = 60;

/** A piece of the user's file, short enough for a message. */
export const excerpt = (text: string): string =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).toWellFormed()}…` : text;

export const listed = (names: string[]): string =>
  names.slice(0, MOST_LISTED).map(excerpt).join(", ") + (names.length > MOST_LISTED ? ", …" : "");
