import { foldName, glossLanguageIn, namesExamples } from "./column-names";
import type { Row } from "./row";

/** The least share of rows that only a second column defines, for it to be read too. */
const LEAST_SUPPLIED = 0.1;

/** Which of the columns that are headed like definitions, the surest first, hold the entries' senses. */
export function chooseGlossColumns(headed: number[], names: string[], sample: Row[], wanted?: string): number[] {
  const languageOf = (column: number) => glossLanguageIn(names[column]);
  // In `Totonaco, Español, Ejemplo, Traducción`, the last translates the example.
  const firstExample = names.findIndex(namesExamples);
  const before = headed.filter((column) => column < firstExample);
  const ofEntry = headed.filter(
    (column) => before.length === 0 || column < firstExample || !/^(transl|traduc)/.test(foldName(names[column])),
  );
  const inWanted = ofEntry.filter((column) => wanted && languageOf(column) === wanted);
  const candidates = inWanted.length > 0 ? inWanted : ofEntry;
  if (candidates.length === 0) return [];

  // Of `Español, Inglés`, the compiler's own comes first.
  const language = languageOf(candidates[0]) && languageOf(Math.min(...candidates.filter(languageOf)));
  const [best, ...others] = candidates.filter((column) => !language || languageOf(column) === language);
  const isNumbered = (column: number) =>
    foldName(names[column]) === foldName(names[best]) && !(before.length > 0 && column === firstExample + 1);
  // FLEx users fill in either a sense's gloss or its definition.
  const suppliesGaps = (column: number) =>
    languageOf(column) === language &&
    sample.filter(({ cells }) => cells[column] && !cells[best]).length > LEAST_SUPPLIED * sample.length;
  return [best, ...others.filter((column) => isNumbered(column) || suppliesGaps(column))];
}
