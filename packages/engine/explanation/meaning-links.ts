import { Components } from "../clustering/components";
import { VECTOR_SCALE } from "../meaning/meanings";
import { tokenize } from "../meaning/senses";
import { row } from "../rows";
import { termFor, type WordStock } from "./word-stock";

/** From the closest kind of link to the loosest. In a hyperonym link the first word is a kind of the second. */
export const LINK_KINDS = ["lemma", "synonym", "stem", "hyperonym", "usage", "vector"] as const;
export type LinkKind = (typeof LINK_KINDS)[number];

/** A word of some definitions, as they spell it, with their entries. */
export interface GlossWord {
  spellings: string[];
  entries: number[];
}

/** One word that several definitions share, or two that are related. */
export interface MeaningLink {
  kind: LinkKind;
  words: GlossWord[];
}

/** Thresholds on the strength of two terms' use in one definition, and on the cosine of their vectors. */
const LEAST_USAGE = 0.12;
const LEAST_COSINE = 0.45;
const LEAST_STEM_LETTERS = 4;
const MOST_SHARED_WORDS = 6;
/** Terms are compared in pairs, so only this many are, the weightiest first. */
const MOST_TERMS = 120;

interface Term extends GlossWord {
  term: number;
  weight: number;
}

function collectTerms(stock: WordStock, glosses: ReadonlyMap<number, string>): Term[] {
  const { ofWord, weights } = stock.meanings.terms;
  const found = new Map<number, Term>();
  for (const [entry, gloss] of glosses) {
    const word = stock.wordOf[entry];
    const tokens = tokenize(gloss);
    row(ofWord, word).forEach((term, i) => {
      const known = found.get(term) ?? { term, weight: 0, spellings: [], entries: [] };
      const spelling = tokens.find((token) => termFor(stock, token) === term) ?? stock.tokens[term];
      if (!known.spellings.includes(spelling)) known.spellings.push(spelling);
      known.entries.push(entry);
      known.weight += weights[ofWord.offsets[word] + i];
      found.set(term, known);
    });
  }
  return [...found.values()].sort((a, b) => b.weight - a.weight).slice(0, MOST_TERMS);
}

/** How strongly one term has each kind of link to another; 0 for none. */
function relations({ meanings, wordNet, tokens }: WordStock) {
  const { inDefinitions, vectors, terms } = meanings;
  const meet = (a: Uint32Array, b: Uint32Array) => (a.some((synset) => b.includes(synset)) ? 1 : 0);
  const atLeast = (least: number, value: number) => (value >= least ? value : 0);
  return {
    synonym: (a, b) => (wordNet ? meet(row(wordNet.synsets, a), row(wordNet.synsets, b)) : 0),
    stem: (a, b) => (terms.stems[a] === terms.stems[b] && tokens[a].length >= LEAST_STEM_LETTERS ? 1 : 0),
    hyperonym: (a, b) => (wordNet ? meet(row(wordNet.hyperonyms, a), row(wordNet.synsets, b)) : 0),
    usage(a, b) {
      const at = row(inDefinitions.terms, a).indexOf(b);
      return at < 0 ? 0 : atLeast(LEAST_USAGE, inDefinitions.strengths[inDefinitions.terms.offsets[a] + at]);
    },
    vector(a, b) {
      if (!vectors) return 0;
      const { dimensions, ofTerm } = vectors;
      const dot = ofTerm
        .subarray(a * dimensions, (a + 1) * dimensions)
        .reduce((sum, value, d) => sum + value * ofTerm[b * dimensions + d], 0);
      return atLeast(LEAST_COSINE, dot / VECTOR_SCALE ** 2);
    },
  } satisfies Record<Exclude<LinkKind, "lemma">, (a: number, b: number) => number>;
}

/**
 * The words that the definitions share, and then the closest links that join those still apart. `groups` holds the
 * entries that end up joined, the largest group first.
 */
export function linkMeanings(stock: WordStock, glosses: ReadonlyMap<number, string>) {
  const entries = [...glosses.keys()];
  const joined = new Components(entries.length);
  const rootOf = (entry: number) => joined.root(entries.indexOf(entry));
  const links: MeaningLink[] = [];
  const link = (kind: LinkKind, words: Term[], evenIfIdle = false) => {
    const [first, ...others] = words.flatMap((word) => word.entries);
    if (!evenIfIdle && others.every((entry) => rootOf(entry) === rootOf(first))) return;
    for (const entry of others) joined.join(entries.indexOf(first), entries.indexOf(entry));
    links.push({ kind, words: words.map(({ spellings, entries }) => ({ spellings, entries })) });
  };

  const terms = collectTerms(stock, glosses);
  for (const term of terms) if (term.entries.length > 1) link("lemma", [term], links.length < MOST_SHARED_WORDS);
  for (const [kind, strength] of Object.entries(relations(stock))) {
    const pairs = terms
      .flatMap((a) => terms.filter((b) => rootOf(a.entries[0]) !== rootOf(b.entries[0])).map((b) => [a, b]))
      .map(([a, b]) => ({ words: [a, b], score: strength(a.term, b.term) * Math.sqrt(a.weight * b.weight) }))
      .filter(({ score }) => score > 0)
      .sort((x, y) => y.score - x.score);
    for (const { words } of pairs) link(kind as LinkKind, words);
  }
  const groups = [...new Set(entries.map(rootOf))].map((root) => entries.filter((entry) => rootOf(entry) === root));
  return { links, groups: groups.sort((a, b) => b.length - a.length) };
}
