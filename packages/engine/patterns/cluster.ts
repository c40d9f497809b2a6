import { GAP_SIGN } from "../alignment/multiple";
import { increase } from "../basics/maps";
import type { NumberedReflex } from "../explanation/concordance";
import type { Site } from "./sites";

/** The sites that have exactly the same reflexes. */
export interface Kind {
  reflexes: NumberedReflex[];
  sites: Site[];
}

/** Sites that show one pattern. */
export class Cluster {
  /** By language, the reflex that stands for the cluster. */
  summary = new Map<number, NumberedReflex>();
  /** The number of its sites when it was last summed up. */
  support = 0;

  constructor(public kinds: Kind[] = []) {
    this.sumUp();
  }

  /** For each reflex, its number of sites. */
  count(): Map<NumberedReflex, number> {
    const counts = new Map<NumberedReflex, number>();
    for (const { reflexes, sites } of this.kinds) for (const reflex of reflexes) increase(counts, reflex, sites.length);
    return counts;
  }

  /** Takes each language's commonest reflex. */
  sumUp(): this {
    this.support = this.kinds.reduce((sum, { sites }) => sum + sites.length, 0);
    this.summary = new Map();
    const counts = this.count();
    counts.forEach((count, reflex) => {
      const best = this.summary.get(reflex.language);
      const lead = count - ((best && counts.get(best)) ?? 0);
      if (!best || lead > 0 || (lead === 0 && reflex.sound < best.sound)) this.summary.set(reflex.language, reflex);
    });
    return this;
  }

  /** The reflexes of the languages in which none is the summary's. They must be in order of language. */
  deviations(reflexes: NumberedReflex[]): NumberedReflex[] {
    const agrees = (reflex: NumberedReflex) => (this.summary.get(reflex.language) ?? reflex) === reflex;
    return reflexes.filter(
      (reflex) => !agrees(reflex) && !reflexes.some((other) => other.language === reflex.language && agrees(other)),
    );
  }
}

/** Clusters, indexed by the sounds of their summaries. */
export class ClusterIndex {
  readonly clusters: Cluster[] = [];
  /** By the number of a reflex, the places of the clusters that have it. */
  private readonly holders: number[][] = [];
  private readonly shared: number[] = [];

  constructor(clusters: Cluster[] = []) {
    for (const cluster of clusters) this.add(cluster);
  }

  add(cluster: Cluster): void {
    this.shared.push(0);
    this.file(this.clusters.push(cluster) - 1, cluster.summary.values());
  }

  /** Puts sites into a cluster, whose summary takes their reflexes for the languages that it lacks. */
  join(place: number, kinds: Kind[], reflexes: NumberedReflex[]): void {
    const cluster = this.clusters[place];
    for (const kind of kinds) {
      cluster.kinds.push(kind);
      cluster.support += kind.sites.length;
    }
    for (const reflex of reflexes)
      if (!cluster.summary.has(reflex.language)) {
        cluster.summary.set(reflex.language, reflex);
        this.file(place, [reflex]);
      }
  }

  private file(place: number, reflexes: Iterable<NumberedReflex>): void {
    for (const { number, sound } of reflexes) {
      if (sound === GAP_SIGN) continue;
      this.holders[number] ??= [];
      this.holders[number].push(place);
    }
  }

  /**
   * The place of the cluster that is most similar to these reflexes, and of several the best supported; -1 if none is
   * similar. Similarity is the thesis's (section 5.5): 1 for each language that agrees and -1 for each that does not.
   * It must be above 0, with agreement in two languages and not in gaps alone.
   */
  closest(reflexes: NumberedReflex[], mostDiffering = Infinity): number {
    const { shared, clusters } = this;
    const touched: number[] = [];
    for (const { number } of reflexes)
      for (const place of this.holders[number] ?? []) if (shared[place]++ === 0) touched.push(place);
    const gaps = reflexes.filter(({ sound }) => sound === GAP_SIGN).length;
    let [best, most] = [-1, 1];
    for (const place of touched) {
      const bound = shared[place] + gaps;
      shared[place] = 0;
      if (bound < Math.max(2, most)) continue;
      const { summary, support } = clusters[place];
      const isBetterSupported = best < 0 || (support - clusters[best].support || best - place) > 0;
      if (bound === most && !isBetterSupported) continue;
      let [agree, present] = [0, 0];
      for (let i = 0; i < reflexes.length; i++) {
        const expected = summary.get(reflexes[i].language);
        if (expected === reflexes[i]) agree++;
        if (expected && reflexes[i].language !== reflexes[i - 1]?.language) present++;
      }
      const similarity = 2 * agree - present;
      if (agree < 2 || present - agree > mostDiffering) continue;
      if (similarity > most || (similarity === most && isBetterSupported)) [best, most] = [place, similarity];
    }
    return best;
  }
}
