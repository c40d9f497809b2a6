import { InputError } from "@etymon/engine/input-error";
import type { Problem } from "./entry";

const PROBLEMS_IN_A_MESSAGE = 20;

export const fileProblem = (cause: string): Problem => ({ line: null, column: null, cause });

/** As in `line 212, Form: it is empty, so the row was skipped`. */
export function describeProblem({ line, column, cause }: Problem): string {
  const place = [line === null ? null : `line ${line}`, column].filter(Boolean).join(", ");
  return place ? `${place}: ${cause}` : cause;
}

/** Throws one InputError that lists the errors, if there are any. */
export function refuseOnErrors(fileName: string, errors: Problem[]): void {
  if (errors.length === 0) return;
  const lines = errors.slice(0, PROBLEMS_IN_A_MESSAGE).map(describeProblem);
  if (errors.length > lines.length) lines.push(`and ${errors.length - lines.length} more`);
  throw new InputError([`${fileName} cannot be read:`, ...lines].join(lines.length > 1 ? "\n  " : " "));
}
