import type { InputError } from "@etymon/engine/input-error";
import { troubleOf } from "../database/trouble";

/** What came of some work, as it passes between threads. An error would keep only its message and its stack. */
export interface Outcome {
  answer?: unknown;
  error?: object;
}

export async function outcomeOf(work: () => unknown): Promise<Outcome> {
  try {
    return { answer: await work() };
  } catch (error) {
    const { name, message, stack, wording } = error as InputError;
    return { error: { name, message, stack, wording, trouble: troubleOf(error) } };
  }
}

export function answerOf<Answer>({ answer, error }: Outcome): Answer {
  if (error) throw Object.assign(new Error(), error);
  return answer as Answer;
}
