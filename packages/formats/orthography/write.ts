import type { Grapheme } from "@etymon/engine/sounds/inventory";
import { isFilledIn, type Profile } from "@etymon/engine/sounds/profile";

const EXAMPLES = 3;

/** Profiles are read by CSV's rules, and in ASJP a quote is a letter. */
const quoted = (cell: string) => (cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell);

/**
 * A CLDF orthography profile, as TSV. Other tools know neither the IPA nor our defaults, so every grapheme of
 * the dictionary has a row, in each way that it is written. The profile's other rules follow.
 */
export function writeProfile(profile: Profile, graphemes: Grapheme[], formAt: (number: number) => string): string {
  const rows = new Map<string, string[]>();
  const add = (grapheme: string, ...cells: string[]) => rows.has(grapheme) || rows.set(grapheme, cells);
  const rules = profile.rules.filter(isFilledIn);
  // A rule's own words are kept, since they may say "written/meant".
  const stated = new Map(rules.toReversed().map(({ grapheme, ipa }) => [grapheme.normalize("NFC"), ipa]));
  for (const { grapheme, written, segments, unknown, examples } of graphemes) {
    const ipa = stated.get(grapheme) ?? (unknown ? "<?>" : segments.join(" ") || "NULL");
    const shown = examples.slice(0, EXAMPLES).map(formAt).join(", ");
    for (const [spelling, count] of written) add(spelling, ipa, String(count), shown);
  }
  for (const { grapheme, ipa } of rules) add(grapheme.normalize("NFC"), ipa, "0", "");
  const lines = [...rows].map(([grapheme, cells]) => `${[grapheme, ...cells].map(quoted).join("\t")}\n`);
  return `Grapheme\tIPA\tFrequency\tExamples\n${lines.join("")}`;
}
