import type { CollectedLanguage } from "../collection";

/** Leaves room for a number within MrBayes's 99 characters. */
const LONGEST_NAME = 80;

/** ASCII letters and digits, with "_" for what stood between them. */
export const asciiName = (text: string) =>
  (
    text
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .match(/[a-z\d]+/gi) ?? []
  )
    .join("_")
    .slice(0, LONGEST_NAME);

/** Gives a number to each name that repeats an earlier one, in any letter case. */
export function distinctNames(names: string[]): string[] {
  const counts = new Map(names.map((name) => [name.toLowerCase(), 0]));
  return names.map((name) => {
    const key = name.toLowerCase();
    let count = (counts.get(key) ?? 0) + 1;
    while (count > 1 && counts.has(`${key}_${count}`)) count++;
    counts.set(key, count);
    return count > 1 ? `${name}_${count}` : name;
  });
}

/** An ASCII name for each language, which starts with a letter. A name in another script gives way to what it can. */
export function languageIds(languages: CollectedLanguage[]): Map<string, string> {
  const idOf = ({ name, abbreviation, glottocode }: CollectedLanguage) =>
    asciiName(name) || asciiName(abbreviation) || asciiName(glottocode ?? "");
  const ids = distinctNames(languages.map((language) => idOf(language).replace(/^(?![a-z])/i, "L")));
  return new Map(languages.map(({ name }, i) => [name, ids[i]]));
}
