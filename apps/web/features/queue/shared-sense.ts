/** The sense that most of the entries have, and of several the shortest. */
export function sharedSense(entries: { senses: string[] }[]): string | undefined {
  const counts = new Map<string, number>();
  for (const sense of entries.flatMap((entry) => entry.senses)) counts.set(sense, (counts.get(sense) ?? 0) + 1);
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || a.length - b.length).at(0)?.[0];
}
