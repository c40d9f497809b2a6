import type { Wording } from "./wording";

/** The input cannot be worked on. The message is for the user: it names the cause and what to do instead. */
export class InputError extends Error {
  override name = "InputError";
  readonly wording?: Wording;

  /** English alone will do for what only a terminal shows. */
  constructor(message: Wording | string) {
    super(typeof message === "string" ? message : message.en);
    if (typeof message !== "string") this.wording = message;
  }
}

/** An error's message in each language, which is English where it has no other. */
export const wordingOf = ({ message, wording }: Error & { wording?: Wording }): Wording =>
  wording ?? { en: message, es: message };
