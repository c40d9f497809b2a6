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
  const onLine = new Map((await readCodings(file)).flatMap((coding) => (coding.judged ? [[coding.line, coding]] : [])));
  const { entries, words, wordlist } = await readWords([[file]], {}, report);
  const codings = entries.map(({ line }) => onLine.get(line));
  return {
    name: parse(path).name,
    words,
    wordlist,
    cognateSets: codings.map((coding) =>
      coding?.cogid && coding.concept ? `${coding.concept}\t${coding.cogid}` : (coding?.cogid ?? null),
    ),
    morphemeSets: codings.map((coding) => coding?.cogids ?? []),
  };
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
