import type { Role } from "../options";
import { foldName, isAside, namesGlossLanguage, suggestedRole } from "./column-names";
import type { Row } from "./row";

const wordsIn = (sample: Row[], column: number) =>
  sample.map(({ cells }) => cells[column] ?? "").filter((cell) => /[\p{L}\p{N}]/u.test(cell));

/** The columns with no role yet whose cells could be forms. */
function freeColumns(roles: (Role | null)[], names: string[], sample: Row[]): number[] {
  const holdsWords = (column: number) => {
    const cells = wordsIn(sample, column);
    // A starred form is a reconstruction.
    const words = cells.filter((cell) => /\p{L}/u.test(cell) && !cell.startsWith("*"));
    return sample.length === 0 || words.length > cells.length / 2;
  };
  // A few values that recur are places, speakers or topics.
  const varies = (column: number) => {
    const cells = wordsIn(sample, column);
    return cells.length < 20 || new Set(cells).size > cells.length / 4;
  };
  const worded = [...roles.keys()].filter((column) => !roles[column] && names[column] && holdsWords(column));
  return worded.some(varies) ? worded.filter(varies) : worded;
}

/** A transcription that many entries lack gives way to the spelling before it. */
function withFullerForms(roles: (Role | null)[], names: string[], sample: Row[]): (Role | null)[] {
  const form = roles.indexOf("form");
  if (roles.includes("segments") || !/ipa|afi|phonetic|fonetic|transcrip/.test(foldName(names[form]))) return roles;
  const fuller = freeColumns(roles, names, sample).find(
    (column) =>
      column < form &&
      !isAside(names[column]) &&
      (suggestedRole(names[column])?.role ?? "form") === "form" &&
      wordsIn(sample, form).length < 0.8 * wordsIn(sample, column).length,
  );
  return fuller === undefined ? roles : roles.with(form, null).with(fuller, "form");
}

/** Where no header says "form", forms stand under their languages' names: `Español, Totonaco` or `Gloss, Sora, Remo`. */
export function withFormColumns(roles: (Role | null)[], names: string[], sample: Row[]): (Role | null)[] {
  if (roles.includes("form")) return withFullerForms(roles, names, sample);
  // In `Lengua, Español`, the first column has the words of the language.
  if (roles.length === 2 && roles.includes("language") && roles.includes("gloss"))
    return roles.with(roles.indexOf("language"), "form");
  const meaning = roles.findIndex((role) => role === "gloss" || role === "concept");
  const free = freeColumns(roles, names, sample);
  const labelled = free.filter((column) => suggestedRole(names[column])?.role === "form");
  // Beside `English`, `French` is another gloss. Beside `Concept`, both are languages to compare.
  const glossedByLanguage = namesGlossLanguage(names[meaning] ?? "");
  const unknown = free.filter((column) =>
    namesGlossLanguage(names[column]) ? !glossedByLanguage : !suggestedRole(names[column]) && !isAside(names[column]),
  );
  const lesserKnown = unknown.filter((column) => !namesGlossLanguage(names[column]));
  const forms =
    labelled.length > 0 ? labelled : unknown.length === 2 && lesserKnown.length === 1 ? lesserKnown : unknown;
  if (forms.length < 2) return roles.map((role, column) => (forms.includes(column) ? "form" : role));
  if (roles.includes("language") || roles.includes("segments")) return roles;
  return roles.map((role, column) => {
    if (forms.includes(column)) return "form";
    if (column === meaning) return "concept";
    return role === "key" || role === "partOfSpeech" ? role : null;
  });
}
