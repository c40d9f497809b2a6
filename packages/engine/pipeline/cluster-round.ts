import { averageLinkage, type Edges, type LinkageOptions } from "../clustering/average-linkage";
import { Components } from "../clustering/components";
import { filterEdges } from "./edges";
import { cutIntoRanges, type Range } from "./ranges";
import type { Execute, Task } from "./task";

const EDGES_PER_UNIT = 300_000;

/** `component` gives each word the lowest word that it could ever share a set with. */
type Graph = { edges: Edges; options: LinkageOptions; component: Uint32Array };

export const clusterTask: Task<Graph, Range, number[][]> = {
  name: "average-linkage",
  stage: "cluster",
  open:
    ({ edges, options, component }) =>
    ([from, to]) => {
      const inUnit = (word: number) => component[word] >= from && component[word] < to;
      const own = filterEdges(edges, (a, b) => inUnit(a) && component[a] === component[b]);
      return averageLinkage(own, options).filter(([word]) => inUnit(word));
    },
};

/** Average linkage as a round, whose units are batches of connected components. */
export async function clusterRound(edges: Edges, options: LinkageOptions, execute: Execute): Promise<number[][]> {
  const wordCount = options.languages.length;
  const reach = new Components(wordCount);
  for (const group of options.decisions?.together ?? []) for (const word of group) reach.join(group[0], word);
  for (let e = 0; e < edges.score.length; e++)
    if (edges.score[e] > options.threshold) reach.join(edges.first[e], edges.second[e]);
  const component = new Uint32Array(wordCount).map((_, word) => reach.root(word));
  const edgeCounts = new Uint32Array(wordCount);
  for (const word of edges.first) edgeCounts[component[word]]++;
  const units = cutIntoRanges(wordCount, EDGES_PER_UNIT, (word) => edgeCounts[word]);
  return (await execute(clusterTask, { edges, options, component }, units)).flat();
}
