import { writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { sumBy } from "@etymon/engine/basics/arithmetic";
import { membership } from "@etymon/engine/basics/group-by-key";
import { partialCoding, strictSets } from "@etymon/engine/morphemes/codings";
import type { DetectionRequest } from "@etymon/engine/pipeline/detection";
import { CLUSTERINGS, type Clustering, type DistanceMethod } from "@etymon/engine/pipeline/settings";
import { executeInline } from "@etymon/engine/pipeline/task";
import { buildNetwork, findSets } from "@etymon/engine/wordlists/find-sets";
import { openSources } from "@etymon/server/files/open-sources";
import { readWords } from "@etymon/server/files/read-words";
import { packagePath } from "@etymon/server/paths";
import type { Bench, Benchmark, Scores } from "../support/bench";
import { PARTIAL } from "../support/datasets";
import { toSvg } from "../support/plot";

const THRESHOLDS = Array.from({ length: 19 }, (_, step) => (step + 1) / 20);
const TOLERANCE = 1.5;
const FIGURE = "docs/images/thresholds.svg";
const STYLES = {
  upgma: { name: "UPGMA", colour: "#0072b2" },
  mcl: { name: "Markov", colour: "#d55e00" },
  infomap: { name: "Infomap", colour: "#009e73" },
};

/** Table 3 of List, Lopez and Bapteste (2016): the best mean F, in the order of CLUSTERINGS. */
const PUBLISHED = [
  {
    task: "Whole words",
    byMorpheme: false,
    measure: "lingpyBCubedF",
    lexstat: [88.8, 89.3, 90],
    sca: [86.5, 80.3, 87.3],
  },
  { task: "Strict coding", byMorpheme: true, measure: "lingpyBCubedF", lexstat: [94, 93, 94], sca: [91.7, 84.5, 92.2] },
  {
    task: "Morphemes",
    byMorpheme: true,
    measure: "morphemeBCubedF",
    lexstat: [88.7, 87.8, 88.6],
    sca: [85.5, 77.6, 85.5],
  },
] as const;

/** For each clustering and threshold, the scores of each dataset. */
async function sweep(bench: Bench, method: DistanceMethod, byMorpheme: boolean) {
  const found = new Map<Clustering, Scores[][]>(CLUSTERINGS.map((cluster) => [cluster, THRESHOLDS.map(() => [])]));
  for (const file of PARTIAL) {
    const { words } = await readWords(await openSources([join(bench.data, file)]), {}, () => {});
    const request: DetectionRequest = { words, settings: { method, level: "word", byMorpheme, runs: 10_000, seed: 1 } };
    const network = await buildNetwork(request, executeInline);
    const parts = Array.from(network.wordlist.wordOf, (word) => ({ word }));
    for (const [cluster, curve] of found)
      for (const [step, threshold] of THRESHOLDS.entries()) {
        const settings = { ...request.settings, cluster, threshold };
        const pieces = { parts, sets: await findSets({ words, settings }, network, executeInline) };
        const [sets, morphemeSets] = [strictSets(pieces, words.length), partialCoding(pieces, words.length)];
        const setOf = membership(
          sets.map(({ members }) => members),
          words.length,
        );
        const cogids = Array.from(setOf, (set, word) => (set < 0 ? `alone ${word}` : set));
        curve[step].push(bench.score(file, cogids, byMorpheme ? morphemeSets : undefined));
      }
  }
  return found;
}

type Sweep = Awaited<ReturnType<typeof sweep>>;

/** As the paper's Figure 2: LexStat on whole words, and on morphemes in strict coding, for each dataset. */
function plotThresholds(words: Sweep, morphemes: Sweep): string {
  const curves = [words, morphemes].flatMap((all) =>
    Array.from(all, ([cluster, steps]) => {
      const { name, colour } = STYLES[cluster];
      return {
        steps,
        colour,
        dashed: all === words,
        name: `${name}, ${all === words ? "whole words" : "partial cognates"}`,
      };
    }),
  );
  return toSvg({
    title: "B-cubed F of LexStat against the threshold",
    x: { title: "Threshold", ticks: [0, 0.2, 0.4, 0.6, 0.8, 1] },
    y: { title: "B-cubed F", ticks: [50, 60, 70, 80, 90, 100] },
    lines: curves,
    panels: PARTIAL.map((file, k) => ({
      title: basename(file, ".tsv").replace(/^./, (first) => first.toUpperCase()),
      points: curves.map(({ steps }) => steps.map((all, step) => [THRESHOLDS[step], all[k].lingpyBCubedF])),
    })),
  });
}

/** The paper's Table 3, with the curves of its Figure 2. */
export const paper: Benchmark = async (bench) => {
  const rows = [];
  let failed = false;
  for (const method of ["lexstat", "sca"] as const) {
    const [words, morphemes] = [await sweep(bench, method, false), await sweep(bench, method, true)];
    if (method === "lexstat") await writeFile(packagePath(FIGURE), plotThresholds(words, morphemes));
    for (const { task, byMorpheme, measure, [method]: published } of PUBLISHED)
      for (const [cluster, steps] of byMorpheme ? morphemes : words) {
        const curve = steps.map((all) => sumBy(all, (scores) => scores[measure] ?? 0) / all.length);
        const [best, target] = [Math.max(...curve), published[CLUSTERINGS.indexOf(cluster)]];
        failed ||= best < target - TOLERANCE;
        const threshold = THRESHOLDS[curve.indexOf(best)].toFixed(2);
        rows.push([task, method, cluster, threshold, best, target, best - target]);
      }
  }
  const header = ["Task", "Method", "Clustering", "Threshold", "F", "Paper", "Difference"];
  const note = `F is plotted against the threshold in ${FIGURE}.`;
  return [{ title: "The 2016 paper's Table 3", header, rows, note, failed }];
};
