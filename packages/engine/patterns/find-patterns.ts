import { append, groupBy } from "../basics/maps";
import type { Reflex } from "../explanation/aligned-sets";
import type { NumberedReflex } from "../explanation/concordance";
import { Cluster, ClusterIndex, type Kind } from "./cluster";
import { byLanguage } from "./judged-sounds";
import type { Site } from "./sites";

/** A deviation becomes a pattern of its own at this many sites, or more if many languages agree around it. */
const RECURRENT = 3;

/** A language's reflex in a pattern, and what else it has there, with their numbers of sets. */
export interface PatternReflex extends Reflex {
  sets: number;
  others: { sound: string; sets: number }[];
}

export interface Pattern {
  /** In order of language. */
  reflexes: PatternReflex[];
  /** The reflexes by which people judged it, if they have. It may have gained languages since. */
  judgedAs: Reflex[] | null;
  /** In order of set. */
  sites: Site[];
  /** Those of them that deviate in some language. */
  exceptions: Set<Site>;
}

function kindsOf(sites: Site[]): Kind[] {
  const byKind = groupBy(sites, ({ kind }) => kind);
  return Array.from(byKind, ([reflexes, sites]) => ({ reflexes, sites })).sort(
    (a, b) => b.sites.length * b.reflexes.length - a.sites.length * a.reflexes.length,
  );
}

/** Each in turn joins the most similar of those before it, or stays by itself. */
function gather(clusters: Cluster[], mostDiffering?: number): Cluster[] {
  const index = new ClusterIndex();
  for (const cluster of clusters) {
    const reflexes = [...cluster.summary.values()];
    const place = index.closest(reflexes, mostDiffering);
    if (place < 0) index.add(cluster);
    else index.join(place, cluster.kinds, reflexes);
  }
  return index.clusters.map((cluster) => cluster.sumUp());
}

/** The deviation that most deserves to be a pattern. Each site speaks for it by one over its other languages. */
function recurrentDeviation(cluster: Cluster): Set<Kind> | undefined {
  const found = new Map<NumberedReflex, { kinds: Set<Kind>; sites: number; weight: number }>();
  for (const kind of cluster.kinds)
    for (const reflex of cluster.deviations(kind.reflexes)) {
      const deviation = found.get(reflex) ?? { kinds: new Set(), sites: 0, weight: 0 };
      deviation.kinds.add(kind);
      deviation.sites += kind.sites.length;
      deviation.weight += kind.sites.length / (kind.reflexes.length - 1);
      found.set(reflex, deviation);
    }
  return [...found.values()]
    .filter(({ sites, weight }) => sites >= RECURRENT && weight > 0.999)
    .sort((a, b) => b.weight - a.weight)[0]?.kinds;
}

/** By similarity alone t : n : n : n falls together with n : n : n : n, and just such differences show two proto-sounds. */
function split(clusters: Cluster[]): Cluster[] {
  const settled: Cluster[] = [];
  for (let cluster = clusters.pop(); cluster; cluster = clusters.pop()) {
    const deviant = cluster.support > RECURRENT ? recurrentDeviation(cluster) : undefined;
    if (!deviant) settled.push(cluster);
    else clusters.push(new Cluster(cluster.kinds.filter((kind) => !deviant.has(kind))), new Cluster([...deviant]));
  }
  return settled.sort((a, b) => b.support - a.support);
}

/** Gives each judged pattern the cluster that shows it best, or else a new one. */
function anchor(clusters: Cluster[], judged: NumberedReflex[][]): Map<Cluster, NumberedReflex[]> {
  const anchors = new Map<Cluster, NumberedReflex[]>();
  const index = new ClusterIndex(clusters);
  for (const reflexes of judged.toSorted((a, b) => b.length - a.length)) {
    const closest: Cluster | undefined = index.clusters[index.closest(reflexes)];
    const counts = closest?.count();
    // A language that few sets attest may have changed its commonest reflex by one set.
    const isClose = (reflex: NumberedReflex) =>
      2 * (counts?.get(reflex) ?? 0) >= (counts?.get(closest.summary.get(reflex.language) ?? reflex) ?? 0);
    const shows = closest && !anchors.has(closest) && reflexes.every(isClose);
    const cluster = shows ? closest : new Cluster();
    for (const reflex of reflexes) cluster.summary.set(reflex.language, reflex);
    if (!shows) clusters.push(cluster);
    anchors.set(cluster, reflexes);
  }
  return anchors;
}

function describe(cluster: Cluster, sites: Site[], judgedAs: NumberedReflex[] | null): Pattern {
  const { summary, kinds } = cluster.sumUp();
  // What people judged is shown as they judged it, whether or not any set still has it.
  for (const reflex of judgedAs ?? []) summary.set(reflex.language, reflex);
  const exceptions = new Set(kinds.flatMap((kind) => (cluster.deviations(kind.reflexes).length ? kind.sites : [])));

  const counts = new Map<NumberedReflex, { sets: number; lastSet: number }>();
  for (const { set, reflexes } of sites)
    for (const reflex of reflexes) {
      const count = counts.get(reflex);
      if (!count) counts.set(reflex, { sets: 1, lastSet: set });
      else if (count.lastSet !== set) {
        count.sets++;
        count.lastSet = set;
      }
    }
  const others = new Map<number, PatternReflex["others"]>();
  for (const [reflex, { sets }] of counts)
    if (summary.get(reflex.language) !== reflex) append(others, reflex.language, { sound: reflex.sound, sets });
  const reflexes = [...summary.values()].sort(byLanguage).map((main) => ({
    language: main.language,
    sound: main.sound,
    sets: counts.get(main)?.sets ?? 0,
    others: others.get(main.language)?.sort((a, b) => b.sets - a.sets) ?? [],
  }));
  return {
    reflexes,
    judgedAs: judgedAs?.map(({ language, sound }) => ({ language, sound })) ?? null,
    sites,
    exceptions,
  };
}

/**
 * Clusters sites, given set after set, into correspondence patterns, best attested first. The thesis (section 5.5) compares every two
 * correspondences; here each is compared with a cluster's summary, found through an index. `judged` has the patterns
 * that people have said something of, each in order of language.
 */
export function findPatterns(sites: Site[], judged: NumberedReflex[][] = []): Pattern[] {
  const kinds = kindsOf(sites);
  const loose = gather(kinds.map((kind) => new Cluster([kind])));
  const clusters = gather(split(loose), 0).sort((a, b) => b.support - a.support);
  const anchors = anchor(clusters, judged);

  // The early sites chose before the later patterns were there.
  const index = new ClusterIndex(clusters);
  const members = clusters.map((): Kind[] => []);
  const placeOf = new Map<NumberedReflex[], number>();
  clusters.forEach((cluster, home) => {
    for (const kind of cluster.kinds) {
      const closest = index.closest(kind.reflexes);
      const place = closest < 0 ? home : closest;
      members[place].push(kind);
      placeOf.set(kind.reflexes, place);
    }
  });
  const sitesAt = groupBy(sites, ({ kind }) => placeOf.get(kind));
  return clusters
    .flatMap((cluster, place) => {
      cluster.kinds = members[place];
      return cluster.kinds.length || anchors.has(cluster)
        ? describe(cluster, sitesAt.get(place) ?? [], anchors.get(cluster) ?? null)
        : [];
    })
    .sort((a, b) => b.sites.length - a.sites.length);
}
