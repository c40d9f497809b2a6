import { parse } from "node:path";
import type { TrainedMethod } from "@etymon/engine/pipeline/settings";
import { type GoldDictionary, TRAINERS } from "@etymon/engine/pipeline/train";
import { readCodings } from "@etymon/formats/native/read-codings";
import { openResources } from "../resources/open-resources";
import { checkOutput, readSource, writeOutput } from "./files";
import { readWords } from "./read-words";
import { type Report, reportDownload } from "./report";

export interface TrainModelRequest {
  method: TrainedMethod;
  /** Native tables with COGIDs, one for each family. */
  files: string[];
  out: string;
  seed: number;
  /** A folder, a file or "none". */
  vectors?: string;
}

export async function readGold(path: string, report: Report): Promise<GoldDictionary> {
  const file = await readSource(path);
  const setOnLine = new Map(
    readCodings(file)
      .filter(({ judged }) => judged)
      .map(({ line, cogid, concept }) => [line, cogid && (concept ? `${concept}\t${cogid}` : cogid)]),
  );
  const { entries, words } = await readWords([[file]], {}, report);
  return { name: parse(path).name, words, cognateSets: entries.map(({ line }) => setOnLine.get(line) ?? null) };
}

export async function trainModel(
  { method, files, out, seed, vectors }: TrainModelRequest,
  report: Report,
): Promise<void> {
  await checkOutput(out, files);
  const golds: GoldDictionary[] = [];
  for (const file of files) golds.push(await readGold(file, report));
  const model = await TRAINERS[method](golds, openResources({ vectors, onProgress: reportDownload(report) }), seed);
  await writeOutput(out, `${JSON.stringify(model)}\n`);
}
