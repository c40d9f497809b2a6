import { useProject } from "../projects/use-project";

/** The project's dictionaries by ID, each with its language's name and a name of its own. */
export function useDictionaries() {
  return new Map(
    useProject().languages.flatMap(({ name, dictionaries }) =>
      dictionaries.map(({ id, fileName }) => [id, { language: name, name: `${name} (${fileName})` }] as const),
    ),
  );
}
