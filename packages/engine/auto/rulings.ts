import type { Edges } from "../clustering/average-linkage";
import { type Cluster, mayMerge, startClusters } from "../clustering/constraints";
import type { LanguagePair } from "../correspondences/correspondences";
import { languagesOfWords } from "../correspondences/forms";
import type { Decisions } from "../pipeline/detection";
import { EdgeList, filterEdges } from "../pipeline/edges";

/** A root's set may hold dozens of words of one language. A word is paired with this many of them. */
const MOST_PARTNERS = 8;
/** The rest of its set vouches for an accepted pair this much, even if nobody looked. */
const LEAST_ACCEPTED = 0.25;

/** What people's decisions say of pairs of words, by the very rules that clustering keeps to. */
export class Rulings {
  /** Null if nothing has been decided. */
  private readonly decided: { clusters: (Cluster | null)[]; clusterOf: Uint32Array } | null;
  private readonly starts: Uint32Array;
  private readonly separations: number;

  constructor(
    { forms, decisions }: { forms: { starts: Uint32Array }; decisions?: Decisions | null },
    private readonly onePerLanguage: boolean,
    /** The share of wrong pairs that people accept without a look. */
    private readonly blind = 0,
  ) {
    this.starts = forms.starts;
    this.separations = decisions?.apart.length ?? 0;
    this.decided = decisions ? startClusters(languagesOfWords(forms.starts), decisions) : null;
  }

  private clusterOf(word: number): Cluster | null {
    return this.decided?.clusters[this.decided.clusterOf[word]] ?? null;
  }

  /** 1 if the words are in one set, 0 if they can never be, and null if that is still open. */
  of(a: number, b: number): 1 | 0 | null {
    const [first, second] = [this.clusterOf(a), this.clusterOf(b)];
    if (!first || !second) return null;
    if (first === second) return 1;
    return mayMerge(first, second, this.onePerLanguage) ? null : 0;
  }

  /** Whether people have said in so many words that the two are not cognate. */
  separate(a: number, b: number): boolean {
    const [first, second] = [this.clusterOf(a)?.sides, this.clusterOf(b)?.sides];
    if (!first || !second) return false;
    return [...first].some(
      ([separation, side]) => separation < this.separations && (second.get(separation) ?? side) !== side,
    );
  }

  /** The pairs worth scoring: the open ones, and the accepted ones where those have rivals left. */
  undecided(pairs: Edges): Edges {
    if (!this.decided) return pairs;
    return filterEdges(pairs, (a, b) => (this.onePerLanguage ? this.of(a, b) === null : this.of(a, b) !== 0));
  }

  /** A language pair's chances without those ruled out, and with the accepted pairs raised: to 1, if none is blind. Keeps their order. */
  impose([from, to]: LanguagePair, chances: Edges): Edges {
    if (!this.decided) return chances;
    const { starts } = this;
    const { first, second, score } = chances;
    const ruled = new EdgeList();
    for (let a = starts[from], e = 0; a < starts[from + 1]; a++) {
      const { words } = this.clusterOf(a) as Cluster;
      const accepted = words.length > 1 ? words.filter((b) => b >= starts[to] && b < starts[to + 1]) : [];
      for (let k = 0; k < Math.min(accepted.length, MOST_PARTNERS); k++) {
        const b = accepted[(a + k) % accepted.length];
        let chance = LEAST_ACCEPTED;
        for (let i = e; i < first.length && first[i] === a; i++)
          if (second[i] === b) chance = Math.max(chance, score[i]);
        ruled.add(a, b, chance / (chance + (1 - chance) * this.blind));
      }
      for (; e < first.length && first[e] === a; e++)
        if (this.of(a, second[e]) === null) ruled.add(a, second[e], score[e]);
    }
    return ruled.pack();
  }
}
