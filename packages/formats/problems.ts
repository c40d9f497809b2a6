import { InputError } from "@etymon/engine/input-error";
import type { Problem, Wording } from "./entry";

const PROBLEMS_IN_A_MESSAGE = 20;
const LINE: Wording = { en: "line", es: "línea" };

export const fileProblem = (cause: Wording): Problem => ({ line: null, column: null, cause });

/** Ends the reading of a file, from any depth. `readDictionary` gives it back as one of the errors. */
export class Refusal extends Error {
  readonly problem: Problem;

  constructor(cause: Wording, line: number | null = null) {
    super(cause.en);
    this.problem = { line, column: null, cause };
  }
}

/** As in `line 212, Form: it is empty, so the row was skipped`. */
export function describeProblem({ file, line, column, cause }: Problem, locale: keyof Wording = "en"): string {
  const place = [file, line === null ? null : `${LINE[locale]} ${line}`, column].filter(Boolean).join(", ");
  return place ? `${place}: ${cause[locale]}` : cause[locale];
}

/** Throws one InputError that lists the errors, if there are any. */
export function refuseOnErrors(fileName: string, errors: Problem[]): void {
  if (errors.length === 0) return;
  const more = errors.length - PROBLEMS_IN_A_MESSAGE;
  function message(locale: keyof Wording, heading: string, rest: string) {
    const lines = errors.slice(0, PROBLEMS_IN_A_MESSAGE).map((error) => describeProblem(error, locale));
    return [heading, ...lines, ...(more > 0 ? [rest] : [])].join(lines.length > 1 ? "\n  " : " ");
  }
  throw new InputError({
    en: message("en", `${fileName} cannot be read:`, `and ${more} more`),
    es: message("es", `No se puede leer ${fileName}:`, `y ${more} más`),
  });
}
