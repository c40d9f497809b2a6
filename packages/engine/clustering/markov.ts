import type { Edges } from "./average-linkage";
import { Components } from "./components";

const MOST_STEPS = 100;
/** A smaller chance is taken for none, which keeps the matrix sparse. */
const NEGLIGIBLE = 1e-6;

function normalise(chances: Float64Array): Float64Array {
  const total = chances.reduce((sum, chance) => sum + chance);
  return chances.map((chance) => (chance / total < NEGLIGIBLE ? 0 : chance / total));
}

/**
 * Markov clustering (van Dongen 2000) of an undirected graph whose scores are weights, with self-loops of 1, and
 * expansion and inflation of 2. Gives each node its cluster's number.
 */
export function markovClusters(size: number, { first, second, score }: Edges): number[] {
  const weights = Array.from({ length: size }, (_, node) => new Float64Array(size).fill(1, node, node + 1));
  score.forEach((weight, e) => {
    weights[first[e]][second[e]] = weight;
    weights[second[e]][first[e]] = weight;
  });
  let walks = weights.map(normalise);
  for (let step = 0, settled = false; step < MOST_STEPS && !settled; step++) {
    const before = walks;
    walks = before.map((chances) => {
      const further = new Float64Array(size);
      for (let via = 0; via < size; via++)
        if (chances[via] > 0) for (let to = 0; to < size; to++) further[to] += chances[via] * before[via][to];
      return normalise(further.map((chance) => chance * chance));
    });
    settled = walks.every((chances, node) =>
      chances.every((chance, to) => Math.abs(chance - before[node][to]) < NEGLIGIBLE),
    );
  }
  const clusters = new Components(size);
  for (const [node, chances] of walks.entries())
    for (let to = 0; to < size; to++) if (chances[to] > 0) clusters.join(node, to);
  return walks.map((_, node) => clusters.root(node));
}
