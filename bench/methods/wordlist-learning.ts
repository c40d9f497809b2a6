import { mean } from "@etymon/engine/basics/arithmetic";
import { groupByKey, membership } from "@etymon/engine/basics/group-by-key";
import { seededDraw, shuffle } from "@etymon/engine/basics/random";
import { partialCoding } from "@etymon/engine/morphemes/codings";
import { detect } from "@etymon/engine/pipeline/detect";
import type { Detection, Instructions } from "@etymon/engine/pipeline/detection";
import { numberConcepts } from "@etymon/engine/pipeline/scope";
import { executeInline } from "@etymon/engine/pipeline/task";
import { openResources } from "@etymon/server/resources/open-resources";
import type { Bench } from "../support/bench";
import { PARTIAL, WORDLISTS } from "../support/datasets";
import type { Table } from "../support/table";
import { loadGold } from "./accuracy";
import { asDecisions, WRONG_SHARE, withMistakes } from "./reviewer";

const SEEDS = [1, 2, 3];

const meanOfColumns = (rows: number[][]) => rows[0].map((_, column) => mean(rows.map((row) => row[column])));
const membersOf = ({ sets }: Pick<Detection, "sets">) => sets.map(({ members }) => members);

/** B-cubed F on the other concepts: without decisions, with a quarter of the concepts judged, and with mistakes. */
async function measure(bench: Bench, file: string, byMorpheme: boolean): Promise<number[]> {
  const { words, cognateSets, morphemeSets } = await loadGold(bench, file);
  const settings = { method: "auto", level: "word", scope: "concept", byMorpheme, seed: 1 } as const;
  const run = (given: Partial<Instructions>) => detect({ words, settings, ...given }, openResources(), executeInline);
  const first = await run({});
  const parts = first.morphemes?.parts;
  const wordOf = parts?.map(({ word }) => word) ?? [...words.keys()];
  const goldOf = groupByKey(wordOf).flatMap((own) => {
    const sets = parts ? morphemeSets?.[wordOf[own[0]]] : [cognateSets[own[0]]];
    return own.map((_, k) => (sets?.length === own.length ? sets[k] : null));
  });
  const concepts = numberConcepts(words);
  const mistakes = { share: WRONG_SHARE, proposed: membersOf(first.morphemes ?? first), wordCount: wordOf.length };

  const draws = [];
  for (const seed of SEEDS) {
    const all = shuffle([...new Set(concepts)], seededDraw(seed));
    const quarter = new Set(all.slice(0, all.length / 4));
    const right = groupByKey(
      wordOf.map((word, k) => (quarter.has(concepts[word]) && goldOf[k] ? `${concepts[word]} ${goldOf[k]}` : null)),
    );
    const flawed = withMistakes(right, mistakes, seededDraw(seed));
    const judged = new Set([...words.keys()].filter((word) => quarter.has(concepts[word])));
    for (const k of flawed.flat()) judged.add(wordOf[k]);
    const runs = [first];
    for (const decisions of [right, flawed].map(asDecisions))
      runs.push(await run(parts ? { partDecisions: { ...decisions, parts } } : { decisions }));
    draws.push(
      runs.map(({ sets, morphemes }) => {
        const cogids = Array.from(membership(membersOf({ sets }), words.length), (set, word) =>
          set < 0 ? `w${word}` : set,
        );
        const scores = bench.score(file, cogids, morphemes && partialCoding(morphemes, words.length), judged);
        return morphemes ? (scores.morphemeBCubedF ?? 0) : scores.bCubedF;
      }),
    );
  }
  return meanOfColumns(draws);
}

export async function wordlistGains(bench: Bench): Promise<Table> {
  const rows = [];
  for (const [name, files, byMorpheme] of [
    ["Six wordlists, by word", WORDLISTS, false],
    ["Three wordlists, by morpheme", PARTIAL, true],
  ] as const) {
    const figures = [];
    for (const file of files) figures.push(await measure(bench, file, byMorpheme));
    const [without, learnt, flawed] = meanOfColumns(figures);
    const least = Math.min(...figures.map(([before, after]) => after - before));
    rows.push([name, without, learnt, learnt - without, least, flawed - without]);
  }
  return {
    title: "B-cubed F on the other concepts, when a quarter of a wordlist's concepts are decisions",
    header: ["Data", "No decisions", "Learnt from", "Gain", "Least gain", "Gain with 5% wrong"],
    rows,
  };
}
