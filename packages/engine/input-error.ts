/** The input cannot be worked on. The message is for the user: it names the cause and what to do instead. */
export class InputError extends Error {
  override name = "InputError";
}
