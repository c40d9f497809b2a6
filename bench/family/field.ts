/** Words of one semantic field, and the phrases that can narrow any of them. */
export interface Field {
  /** Each group's words are near enough for one to shift to another. */
  groups: string[][];
  qualifiers: string[];
}

/** From groups cut by semicolons, of words cut by spaces, and from qualifiers cut by commas. */
export function field(groups: string, qualifiers: string): Field {
  return { groups: groups.split("; ").map((group) => group.split(" ")), qualifiers: qualifiers.split(", ") };
}
