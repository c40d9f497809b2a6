import fc from "fast-check";
import { expect, test } from "vitest";
import { averageLinkage } from "./average-linkage";

const edgesOf = (list) => ({
  first: Uint32Array.from(list, (edge) => edge[0]),
  second: Uint32Array.from(list, (edge) => edge[1]),
  score: Float32Array.from(list, (edge) => edge[2]),
});

/** The textbook algorithm, over all pairs of clusters. */
function plainLinkage(list, { languages, threshold, missing, onePerLanguage, conservative }) {
  const score = (a, b) => list.find(([x, y]) => x === Math.min(a, b) && y === Math.max(a, b))?.[2] ?? missing;
  const clusters = languages.map((_, word) => [word]);
  for (;;) {
    let best = { mean: threshold };
    clusters.forEach((first, i) => {
      clusters.forEach((second, j) => {
        const scores = first.flatMap((a) =>
          second.filter((b) => languages[a] !== languages[b]).map((b) => score(a, b)),
        );
        if (i >= j || (onePerLanguage && scores.length < first.length * second.length)) return;
        if (conservative && scores.some((value) => value <= threshold)) return;
        const mean = scores.reduce((a, b) => a + b, 0) / scores.length;
        if (mean > best.mean) best = { mean, i, j };
      });
    });
    if (best.j === undefined) return clusters.filter((words) => words.length > 1);
    clusters[best.i] = [...clusters[best.i], ...clusters.splice(best.j, 1)[0]].sort((a, b) => a - b);
  }
}

const WORDS = 12;
const word = fc.nat(WORDS - 1);
const graphs = fc
  .record({
    languages: fc.array(fc.nat(4), { minLength: WORDS, maxLength: WORDS }),
    list: fc.uniqueArray(fc.tuple(word, word, fc.nat(8)), {
      selector: ([a, b]) => a * WORDS + b,
      minLength: 30,
      maxLength: 90,
    }),
  })
  .map(({ languages, list }) => ({
    languages,
    list: list.filter(([a, b]) => a < b && languages[a] !== languages[b]).map(([a, b, eighths]) => [a, b, eighths / 8]),
  }));

test("gives the textbook's clusters, whatever the order of the edges", () => {
  const property = fc.property(
    graphs,
    fc.boolean(),
    fc.boolean(),
    ({ languages, list }, onePerLanguage, conservative) => {
      const options = { languages, threshold: 0.375, missing: 0.125, onePerLanguage, conservative };
      expect(averageLinkage(edgesOf(list), options)).toEqual(plainLinkage(list, options));
      expect(averageLinkage(edgesOf(list.toReversed()), options)).toEqual(plainLinkage(list, options));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("never contradicts a decision", () => {
  const decisions = { together: [[0, 1], [2, 3], [4]], apart: [[[5, 6], [7], [0]]] };
  const property = fc.property(graphs, fc.boolean(), ({ languages, list }, onePerLanguage) => {
    const sets = averageLinkage(edgesOf(list), { languages, threshold: 0.1, onePerLanguage, decisions });
    const joined = ([a, b]) => sets.some((set) => set.includes(a) && set.includes(b));
    expect(
      [
        [0, 1],
        [2, 3],
      ].every(joined),
    ).toBe(true);
    expect(
      [
        [0, 2],
        [0, 4],
        [2, 4],
        [5, 7],
        [6, 7],
        [1, 7],
        [1, 5],
      ].some(joined),
    ).toBe(false);
  });
  fc.assert(property, { seed: 1 });
});

test("a decided set gains a word from a language that it lacks, and from no other", () => {
  const edges = edgesOf([
    [0, 2, 1],
    [1, 2, 1],
    [0, 3, 1],
  ]);
  const decisions = { together: [[0, 1]], apart: [] };
  expect(averageLinkage(edges, { languages: [0, 1, 2, 1], threshold: 0.4, onePerLanguage: true, decisions })).toEqual([
    [0, 1, 2],
  ]);
});
