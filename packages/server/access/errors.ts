/** The thing does not exist, or the person may not know that it does. */
export class NotFound extends Error {
  override name = "NotFound";
}

/** The person may see the thing, but their role does not allow this. */
export class Forbidden extends Error {
  override name = "Forbidden";
}
