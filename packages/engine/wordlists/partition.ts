import { seededDraw } from "../basics/random";
import type { Edges } from "../clustering/average-linkage";
import { infomap } from "../clustering/infomap";
import { markovClusters } from "../clustering/markov";
import { clusterRound } from "../pipeline/cluster-round";
import type { DetectionRequest } from "../pipeline/detection";
import { EdgeList, filterEdges, joinEdges } from "../pipeline/edges";
import type { Range } from "../pipeline/ranges";
import { type Clustering, isOnePerLanguage } from "../pipeline/settings";
import type { Execute, Task } from "../pipeline/task";
import { type Network, networkUnits, splitByGroup } from "./networks";
import type { Wordlist } from "./wordlist";

/** Scores are kept in single precision, and one that equals the threshold must pass. */
const ROUNDING = 1e-6;

export interface Partitioning {
  cluster: Clustering;
  /** The least score of an edge, which is the paper's third filtering rule; for UPGMA, of a mean. */
  least: number;
}

/** The paper's weight for Markov clustering. It is 0 for identical words, which is why that method does poorly. */
const markovWeight = (score: number) => Math.max(0, -Math.log2(Math.max(score, ROUNDING) ** 2));

/** Gives the edges that lie within a community, all with a score above 0. */
export const communityTask: Task<{ networks: Network[]; options: Partitioning & { seed: number } }, Range, Edges> = {
  name: "wordlist-communities",
  stage: "cluster",
  open:
    ({ networks, options: { cluster, least, seed } }) =>
    ([from, to]) => {
      const inside = new EdgeList();
      const draw = seededDraw(seed + from);
      for (const { pieces, edges } of networks.slice(from, to)) {
        const { first, second, score } = edges;
        const near = new EdgeList();
        for (let e = 0; e < score.length; e++)
          if (score[e] > least - ROUNDING)
            near.add(first[e], second[e], cluster === "mcl" ? markovWeight(score[e]) : 1);
        const community = (cluster === "mcl" ? markovClusters : infomap)(pieces.length, near.pack(), draw);
        for (let e = 0; e < score.length; e++)
          if (community[first[e]] === community[second[e]])
            inside.add(pieces[first[e]], pieces[second[e]], Math.max(score[e], ROUNDING));
      }
      return inside.pack();
    },
};

/**
 * Cuts the network of pieces into sets. Communities go through average linkage too, with no threshold: it leaves each
 * whole, unless people's decisions or the rule of one word per language divide it.
 */
export async function partition(
  { settings, decisions }: DetectionRequest,
  { wordlist, edges }: { wordlist: Wordlist; edges: Edges },
  { cluster, least }: Partitioning,
  execute: Execute,
): Promise<number[][]> {
  const { wordOf } = wordlist;
  let [links, threshold] = [edges, least - ROUNDING];
  if (cluster !== "upgma") {
    const networks = splitByGroup(wordlist, edges);
    const options = { cluster, least, seed: settings.seed };
    [links, threshold] = [joinEdges(await execute(communityTask, { networks, options }, networkUnits(networks))), 0];
  }
  // Average linkage leaves out pairs within a language. Synonyms count here, so each piece passes for a language.
  const onePerLanguage = isOnePerLanguage(settings);
  const languages = wordOf.map((word, piece) => (onePerLanguage ? wordlist.languages[word] : piece));
  if (onePerLanguage) links = filterEdges(links, (a, b) => languages[a] !== languages[b]);
  const options = { languages, threshold, missing: Math.min(0, threshold), onePerLanguage, decisions };
  return clusterRound(links, options, execute);
}
