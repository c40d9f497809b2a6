import { shortName, useProject } from "./use-project";

export type LanguageNames = ReturnType<typeof useLanguageNames>;

/** The project's names for its languages, and its order of them, by their IDs. */
export function useLanguageNames() {
  const { languages } = useProject();
  const placeOf = (id: number) => languages.findIndex((language) => language.id === id);
  return {
    placeOf,
    nameOf: (id: number) => (placeOf(id) < 0 ? "" : shortName(languages[placeOf(id)])),
    inOrder: <Item extends { language: number }>(items: Item[]) =>
      items.toSorted((a, b) => placeOf(a.language) - placeOf(b.language)),
  };
}
