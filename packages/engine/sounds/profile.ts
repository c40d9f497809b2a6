import { decompose } from "./features";
import { APOSTROPHES, meantSegments, tidyToken } from "./notation";

/** One row of a CLDF orthography profile. */
export interface Rule {
  /** What is written. A leading ^ or a trailing $ ties it to that edge of the form; _ is a space. */
  grapheme: string;
  /**
   * Segments separated by spaces, or NULL for none. Of "written/meant", what is meant counts. Empty or <?>
   * while it is still to be filled in.
   */
  ipa: string;
}

/** How a spelling maps to sounds. It is plain data, and must not change once it has been used. */
export interface Profile {
  rules: Rule[];
  /** Whether IPA that no rule covers stands for itself. Otherwise it is still kept, but reported as unknown. */
  extendsIpa: boolean;
}

// Control characters stand for the edges, so that a ^ or $ in a form is not taken for one.
export const START = "\u0002";
export const END = "\u0003";

interface Node {
  next: Map<string, Node>;
  segments?: string[];
}

export const isFilledIn = ({ ipa }: Rule) => ipa.trim() !== "" && !ipa.includes("<?>");

const APOSTROPHE = new RegExp(`[${APOSTROPHES.join("")}]`, "g");
const foldApostrophes = (text: string, shape = "'") => text.replace(APOSTROPHE, shape);

/** Whether two rules differ in nothing but the shape of an apostrophe, and in their sounds. */
function tellsApostrophesApart(rules: Rule[]): boolean {
  const first = new Map<string, Rule>();
  return rules.some((rule) => {
    const twin = first.get(foldApostrophes(rule.grapheme));
    if (!twin) first.set(foldApostrophes(rule.grapheme), rule);
    return twin && twin.grapheme !== rule.grapheme && twin.ipa !== rule.ipa;
  });
}

export const isMark = (symbol = "") => symbol >= "\u0300" && /^\p{M}/u.test(symbol);

/** A form's symbols as they are written, between its edges. */
export const symbolsOf = (form: string) => [START, ...decompose(form.trim().replace(/\s+/g, "_")), END];

/** A profile's rules, indexed for longest match. Of two rules for one grapheme, the first counts. */
export class RuleIndex {
  private readonly root: Node = { next: new Map() };
  private readonly symbols = new Set<string>();

  constructor(allRules: Rule[]) {
    const rules = allRules.filter(isFilledIn);
    const keepShapes = tellsApostrophesApart(rules);
    const shape = rules.flatMap(({ grapheme }) => grapheme.match(APOSTROPHE) ?? [])[0];
    for (const { grapheme, ipa } of rules) {
      const text = decompose(keepShapes ? grapheme : foldApostrophes(grapheme, shape));
      let node = this.root;
      for (const symbol of text.replace(/^\^/, START).replace(/\$$/, END).replaceAll(" ", "_")) {
        this.symbols.add(symbol);
        const child = node.next.get(symbol) ?? { next: new Map() };
        node.next.set(symbol, child);
        node = child;
      }
      node.segments ??= meantSegments(ipa).map(tidyToken).filter(Boolean);
    }
  }

  /** A form's symbols as the rules know them. Case and the shape of an apostrophe count only where the rules use them. */
  spell(form: string): string[] {
    return symbolsOf(form).map((symbol) => {
      if (this.symbols.has(symbol)) return symbol;
      if (!APOSTROPHES.includes(symbol)) return symbol.toLowerCase();
      return APOSTROPHES.find((mark) => this.symbols.has(mark)) ?? "'";
    });
  }

  /** The longest rule that matches at a position. None takes a letter from its accent if the two have a rule: aá. */
  match(symbols: string[], start: number): { segments: string[]; end: number } | undefined {
    let longest: { segments: string[]; end: number } | undefined;
    let node = this.root.next.get(symbols[start]);
    for (let end = start + 1; node; node = node.next.get(symbols[end++])) {
      const splitsLetter =
        end > start + 1 &&
        isMark(symbols[end]) &&
        this.root.next.get(symbols[end - 1])?.next.get(symbols[end])?.segments;
      if (node.segments && !splitsLetter) longest = { segments: node.segments, end };
    }
    return longest;
  }
}

const indexes = new WeakMap<Profile, RuleIndex>();

export function indexRules(profile: Profile): RuleIndex {
  const index = indexes.get(profile) ?? new RuleIndex(profile.rules);
  indexes.set(profile, index);
  return index;
}
