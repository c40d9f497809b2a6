import type { Role } from "../options";

const ROLE_OF = new Map<string, Role>([
  ["ID", "key"],
  ["DOCULECT", "language"],
  ["FORM", "form"],
  ["TOKENS", "segments"],
  ["POS", "partOfSpeech"],
  ["LOAN", "loan"],
  ["VARIANTS", "variants"],
  ["HOMONYM", "homonym"],
  ["MAIN_ENTRY", "parent"],
  ["COGID", "cognateSet"],
  ["COGIDS", "morphemeSets"],
]);

/** In Etymon's table for EDICTOR, CONCEPT holds the set's label if there is a DEFINITION, and NOTE the set's notes. */
export const isForEdictor = (names: string[]): boolean =>
  names.includes("ALIGNMENT") && names.includes("IPA") && names.indexOf("IPA") < names.indexOf("FORM");

/**
 * The roles in a table that Etymon wrote, or null for any other. Its last columns are the sources' fields, which may
 * have any name, so nothing is guessed.
 */
export function nativeRoles(names: string[]): (Role | null)[] | null {
  const meaning = [...(isForEdictor(names) ? ["DEFINITION"] : []), "CONCEPT", "GLOSS"].find((name) =>
    names.includes(name),
  );
  if (!meaning || !["ID", "DOCULECT", "FORM", "TOKENS", "COGID", "STATUS"].every((name) => names.includes(name)))
    return null;
  return names.map((name) =>
    name !== meaning ? (ROLE_OF.get(name) ?? null) : name === "CONCEPT" ? "concept" : "gloss",
  );
}
