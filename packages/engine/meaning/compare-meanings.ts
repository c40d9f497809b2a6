import { numberFeatures } from "../basics/feature-names";
import { type Meanings, VECTOR_SCALE } from "./meanings";
import type { Related } from "./related-terms";
import { ASIDE, SENSES } from "./terms";

export const MEANING = numberFeatures([
  /** Cosines of the two bags of terms: as they are, and cut to their stems. */
  "terms",
  "stems",
  "rarestShared",
  "sameFirstTerm",
  /** How much of its best covered sense each definition finds in the other: the higher share and the lower. */
  "moreCovered",
  "lessCovered",
  /** The strongest link between terms that the definitions do not share. */
  "wordNet",
  "usedTogether",
  "fewerTerms",
  "moreTerms",
  /** 0 in a run without vectors. */
  "vectors",
  /** For a caller to set, with all others at 0, if the definitions cannot be compared. */
  "unknown",
]);

function cosine(vectors: Int8Array, dimensions: number, a: number, b: number): number {
  let sum = 0;
  for (let i = a * dimensions, j = b * dimensions, end = i + dimensions; i < end; i++, j++)
    sum = (sum + vectors[i] * vectors[j]) | 0;
  return sum / VECTOR_SCALE ** 2;
}

function link({ terms, strengths }: Related, term: number, links: Float32Array, on: number) {
  for (let k = terms.offsets[term], end = terms.offsets[term + 1]; k < end; k++)
    if (on === 0 || strengths[k] > links[terms.values[k]]) links[terms.values[k]] = on * strengths[k];
}

/** Compares one word's definition, the focus, with any number of others. */
export class MeaningComparer {
  private word = -1;
  private linked = false;
  /** By term or stem: its place in the focus's terms plus 1, its weight there, and its link with them. */
  private readonly places: Uint32Array;
  private readonly stemWeights: Float32Array;
  private readonly wordNetLinks: Float32Array;
  private readonly usageLinks: Float32Array;
  /** By sense, of the focus and then of the other word: the weight that is shared, and all of it. */
  private readonly covered = new Float32Array(2 * SENSES);
  private readonly whole = new Float32Array(2 * SENSES);

  constructor(private readonly meanings: Meanings) {
    const { length } = meanings.terms.rarity;
    this.places = new Uint32Array(length);
    this.stemWeights = new Float32Array(length);
    this.wordNetLinks = new Float32Array(length);
    this.usageLinks = new Float32Array(length);
  }

  focus(word: number) {
    if (word === this.word) return;
    if (this.word >= 0) this.spread(0);
    if (this.linked) this.spreadLinks(0);
    this.word = word;
    this.spread(1);
  }

  /** Writes the focus into the tables, or with 0 wipes it. */
  private spread(on: number) {
    const { ofWord, stems, weights } = this.meanings.terms;
    for (let at = ofWord.offsets[this.word + 1] - 1; at >= ofWord.offsets[this.word]; at--) {
      this.places[ofWord.values[at]] = on * (at + 1);
      this.stemWeights[stems[ofWord.values[at]]] = on * weights[at];
    }
  }

  /** Likewise for its links, which only `compare` needs. */
  private spreadLinks(on: number) {
    const { terms, inWordNet, inDefinitions } = this.meanings;
    const { offsets, values } = terms.ofWord;
    for (let at = offsets[this.word]; at < offsets[this.word + 1] && terms.senses[at] !== ASIDE; at++) {
      if (inWordNet) link(inWordNet, values[at], this.wordNetLinks, on);
      link(inDefinitions, values[at], this.usageLinks, on);
    }
    this.linked = on === 1;
  }

  private stemCosine(other: number): number {
    const { ofWord, weights, stems } = this.meanings.terms;
    let sum = 0;
    for (let at = ofWord.offsets[other]; at < ofWord.offsets[other + 1]; at++)
      sum += weights[at] * this.stemWeights[stems[ofWord.values[at]]];
    return Math.min(1, sum);
  }

  /**
   * A quick likeness, from 0 to 1, for choosing the pairs that deserve `compare`. Vectors are left unread, and the
   * result is too low, where they could hardly lift it to what is `needed`.
   */
  likeness(other: number, needed = 0): number {
    const { vectors } = this.meanings;
    const stems = Math.sqrt(this.stemCosine(other));
    if (!vectors) return stems;
    if (needed > 0.75 * stems + 0.25) return 0.55 * stems;
    return 0.55 * stems + 0.45 * Math.max(0, cosine(vectors.ofWord, vectors.dimensions, this.word, other));
  }

  /** Fills `out` in the order of MEANING. */
  compare(other: number, out: Float32Array) {
    const { word, covered, whole, places } = this;
    const { ofWord, weights, senses, rarity } = this.meanings.terms;
    const { offsets, values } = ofWord;
    if (!this.linked) this.spreadLinks(1);
    out.fill(0);
    covered.fill(0);
    whole.fill(0);
    for (let at = offsets[word]; at < offsets[word + 1]; at++) whole[senses[at]] += weights[at];
    for (let at = offsets[other]; at < offsets[other + 1]; at++) {
      const term = values[at];
      const place = places[term] - 1;
      whole[SENSES + senses[at]] += weights[at];
      if (place >= 0) {
        covered[senses[place]] += weights[place];
        covered[SENSES + senses[at]] += weights[at];
        out[MEANING.terms] += weights[at] * weights[place];
        out[MEANING.rarestShared] = Math.max(out[MEANING.rarestShared], rarity[term]);
        if (at === offsets[other] && place === offsets[word]) out[MEANING.sameFirstTerm] = 1;
      } else if (senses[at] !== ASIDE) {
        out[MEANING.wordNet] = Math.max(out[MEANING.wordNet], this.wordNetLinks[term]);
        out[MEANING.usedTogether] = Math.max(out[MEANING.usedTogether], Math.sqrt(this.usageLinks[term]));
      }
    }
    const [mine, theirs] = [this.bestCovered(0), this.bestCovered(SENSES)];
    const [myCount, theirCount] = [offsets[word + 1] - offsets[word], offsets[other + 1] - offsets[other]];
    out[MEANING.stems] = Math.sqrt(this.stemCosine(other));
    out[MEANING.moreCovered] = Math.max(mine, theirs);
    out[MEANING.lessCovered] = Math.min(mine, theirs);
    out[MEANING.fewerTerms] = Math.log(1 + Math.min(myCount, theirCount));
    out[MEANING.moreTerms] = Math.log(1 + Math.max(myCount, theirCount));

    const { vectors } = this.meanings;
    if (vectors) out[MEANING.vectors] = cosine(vectors.ofWord, vectors.dimensions, word, other);
  }

  private bestCovered(start: number): number {
    let best = 0;
    for (let sense = start; sense < start + ASIDE; sense++)
      if (this.covered[sense] > 0) best = Math.max(best, this.covered[sense] / this.whole[sense]);
    return best;
  }
}
