import { decompose } from "./features";

/** One row of a CLDF orthography profile. */
export interface Rule {
  /** What is written. A leading ^ or a trailing $ ties it to that edge of the form; _ is a space. */
  grapheme: string;
  /** Segments separated by spaces, or NULL for none. Of "written/meant", what is meant counts. */
  ipa: string;
}

/** How a spelling maps to sounds. It is plain data, and must not change once it has been used. */
export interface Profile {
  rules: Rule[];
  /** Whether IPA that no rule covers stands for itself. Otherwise it is still kept, but reported as unknown. */
  extendsIpa: boolean;
}

export const APOSTROPHES = ["'", "’", "ʼ", "ꞌ"];

// Control characters stand for the edges, so that a ^ or $ in a form is not taken for one.
const START = "\u0002";
export const END = "\u0003";

interface Node {
  next: Map<string, Node>;
  segments?: string[];
}

/** The segments that a rule or a source's token means. */
export function meantSegments(ipa: string): string[] {
  return ipa
    .split(/\s+/)
    .map((token) => token.slice(token.lastIndexOf("/") + 1))
    .filter((token) => token && token !== "NULL");
}

/** A profile's rules, indexed for longest match. */
export class RuleIndex {
  private readonly root: Node = { next: new Map() };
  private readonly symbols = new Set<string>();

  constructor(rules: Rule[]) {
    for (const { grapheme, ipa } of rules) {
      let node = this.root;
      for (const symbol of decompose(grapheme).replace(/^\^/, START).replace(/\$$/, END).replaceAll(" ", "_")) {
        this.symbols.add(symbol);
        const child = node.next.get(symbol) ?? { next: new Map() };
        node.next.set(symbol, child);
        node = child;
      }
      node.segments ??= meantSegments(ipa).map(decompose);
    }
  }

  /** A form's symbols between its edges. Case and the shape of an apostrophe count only where the rules use them. */
  spell(form: string): string[] {
    const symbols = [START];
    for (const symbol of decompose(form.trim().replace(/\s+/g, "_"))) {
      if (this.symbols.has(symbol)) symbols.push(symbol);
      else if (APOSTROPHES.includes(symbol)) symbols.push(APOSTROPHES.find((mark) => this.symbols.has(mark)) ?? symbol);
      else symbols.push(symbol.toLowerCase());
    }
    symbols.push(END);
    return symbols;
  }

  /** The longest rule that matches at a position. */
  match(symbols: string[], start: number): { segments: string[]; end: number } | undefined {
    let longest: { segments: string[]; end: number } | undefined;
    let node = this.root.next.get(symbols[start]);
    for (let end = start + 1; node; node = node.next.get(symbols[end++]))
      if (node.segments) longest = { segments: node.segments, end };
    return longest;
  }
}

const indexes = new WeakMap<Profile, RuleIndex>();

export function indexRules(profile: Profile): RuleIndex {
  const index = indexes.get(profile) ?? new RuleIndex(profile.rules);
  indexes.set(profile, index);
  return index;
}
