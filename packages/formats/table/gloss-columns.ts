import { sumBy } from "@etymon/engine/basics/arithmetic";
import { foldName, glossLanguageIn, namesExamples, namesGlossLanguage } from "./column-names";
import type { Row } from "./row";

/** The least share of rows that only a second column defines, for it to be read too. */
const LEAST_SUPPLIED = 0.1;

/**
 * Leaves out the columns that translate an example, as the last does in `Totonaco, Español, Ejemplo, Traducción`.
 * One that is filled where there is no example does not. If all might, the shortest texts are the definitions.
 */
function withoutExampleTranslations(headed: number[], names: string[], sample: Row[]): number[] {
  const examples = [...names.keys()].filter((column) => namesExamples(names[column]));
  const bare = sample.filter(({ cells }) => !examples.some((example) => cells[example]));
  const mayTranslate = (column: number) =>
    (/^(transl|traduc)/.test(foldName(names[column]))
      ? column > examples[0] || examples.includes(column + 1)
      : examples.includes(column - 1) &&
        headed.some((other) => other < column) &&
        (namesGlossLanguage(names[column]) || names.indexOf(names[column]) < column)) &&
    bare.filter(({ cells }) => cells[column]).length <= LEAST_SUPPLIED * sample.length;
  const others = headed.filter((column) => !mayTranslate(column));
  const length = (column: number) => sumBy(sample, ({ cells }) => cells[column]?.length ?? 0);
  return others.length > 0 ? others : headed.toSorted((a, b) => length(a) - length(b)).slice(0, 1);
}

/** Which of the columns that are headed like definitions, the surest first, hold the entries' senses. */
export function chooseGlossColumns(headed: number[], names: string[], sample: Row[], wanted?: string): number[] {
  const languageOf = (column: number) => glossLanguageIn(names[column]);
  const ofEntry = withoutExampleTranslations(headed, names, sample);
  // `es_gloss` and `Gloss (es)` give the code itself, but `Glosa en español` does not.
  const codeOf = (column: number) => /^([a-z]{2})_\w+$|^\w+[ _(]+([a-z]{2})\)?$/.exec(names[column].toLowerCase());
  const inWanted = ofEntry.filter(
    (column) => wanted && (languageOf(column) === wanted || codeOf(column)?.includes(wanted)),
  );
  const candidates = inWanted.length > 0 ? inWanted : ofEntry;
  if (candidates.length === 0) return [];

  // Of `Español, Inglés`, the compiler's own comes first.
  const language = languageOf(candidates[0]) && languageOf(Math.min(...candidates.filter(languageOf)));
  const [best, ...others] = candidates.filter((column) => !language || languageOf(column) === language);
  const isNumbered = (column: number) => foldName(names[column]) === foldName(names[best]);
  // FLEx users fill in either a sense's gloss or its definition.
  const suppliesGaps = (column: number) =>
    languageOf(column) === language &&
    sample.filter(({ cells }) => cells[column] && !cells[best]).length > LEAST_SUPPLIED * sample.length;
  return [best, ...others.filter((column) => isNumbered(column) || suppliesGaps(column))];
}
