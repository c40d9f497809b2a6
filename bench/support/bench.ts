import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "@etymon/engine/input-error";
import { type Cost, measureEtymon } from "./measure";
import type { Table } from "./table";

/** The referee's figures, in percent. */
export type Scores = Record<
  "found" | "fullyFound" | "purity" | "pairPrecision" | "pairRecall" | "pairF" | "bCubedF" | "lingpyBCubedF",
  number
> & { morphemeBCubedF?: number };

export interface Run extends Cost {
  /** The path of the table that the run wrote. */
  out: string;
  /** Against the input's own COGID column. */
  readonly scores: Scores;
}

/** What a benchmark works with. Paths are absolute, or relative to the data folder. */
export interface Bench {
  data: string;
  /** A folder that is removed afterwards. */
  scratch: string;
  /** Runs the built `etymon detect` on a file. */
  detect(file: string, options?: string[], env?: Record<string, string>): Promise<Run>;
  /** Scores one proposed COGID for each row of a gold file, and perhaps its COGIDS, but for the rows left out. */
  score(goldFile: string, cogids: (string | number)[], morphemeSets?: number[][], leftOut?: Set<number>): Scores;
  /** Scores any items, given each one's gold set and its proposed one. Concepts play no part. */
  scoreItems(gold: string[], proposed: number[]): Scores;
}

export type Benchmark = (bench: Bench) => Promise<Table[]>;

type Rows = Record<string, string>[];

/** The scorer that comes with the data, and shares no code with the product. */
interface Referee {
  readTable(path: string): Rows;
  score(gold: Rows, proposed: Rows): Scores;
}

export async function openBench(data: string, scratch: string): Promise<Bench> {
  const refereePath = resolve(data, "../tools/score.mjs");
  if (!existsSync(refereePath)) throw new InputError(`The referee is missing: there is no ${refereePath}.`);
  const { readTable, score }: Referee = await import(pathToFileURL(refereePath).href);
  let runs = 0;
  return {
    data,
    scratch,
    async detect(file, options = [], env = {}) {
      const input = resolve(data, file);
      const out = join(scratch, `run-${++runs}.tsv`);
      const cost = await measureEtymon(["detect", input, "--out", out, ...options], env);
      return {
        ...cost,
        out,
        get scores() {
          return score(readTable(input), readTable(out));
        },
      };
    },
    scoreItems(...sides) {
      const [gold, proposed] = sides.map((sets) => sets.map((set, index) => ({ ID: `${index}`, COGID: `${set}` })));
      return score(gold, proposed);
    },
    score(goldFile, cogids, morphemeSets, leftOut) {
      const gold = readTable(resolve(data, goldFile));
      if (gold.length !== cogids.length) throw new Error(`${cogids.length} COGIDs for ${gold.length} rows`);
      return score(
        gold.filter((_, index) => !leftOut?.has(index)),
        gold.map((row, index) => ({
          ID: row.ID,
          COGID: String(cogids[index]),
          COGIDS: morphemeSets?.[index].join(" ") ?? "",
        })),
      );
    },
  };
}
