/** Splits a definition at its semicolons, except those inside brackets. */
export function splitSenses(definition: string): string[] {
  if (!definition.includes(";")) return definition ? [definition] : [];
  const senses: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: mark, index } of definition.matchAll(/[;()[\]]/g)) {
    if (mark === "(" || mark === "[") depth++;
    else if (mark !== ";") depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      senses.push(definition.slice(start, index));
      start = index + 1;
    }
  }
  senses.push(definition.slice(start));
  return senses.map((sense) => sense.trim()).filter(Boolean);
}

export const joinSenses = (senses: string[]): string => senses.join("; ");
