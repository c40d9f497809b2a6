import { groupByKey } from "@etymon/engine/group-by-key";
import type { Decisions, Detection } from "@etymon/engine/pipeline/detection";
import type { Settings } from "@etymon/engine/pipeline/settings";
import { readCodings } from "@etymon/formats/native/read-codings";
import { type NativeRow, uniqueIds, writeNativeTable } from "@etymon/formats/native/write";
import { refuseOnErrors } from "@etymon/formats/problems";
import { checkOutput, readSource, writeOutput } from "./files";
import { type Report, readWords } from "./read-words";
import { runDetection } from "./run-detection";
import { openThreads } from "./threads/open-threads";

export interface DetectFilesRequest {
  files: string[];
  out: string;
  settings: Settings;
  /** Each as [LANGUAGE=]PRESET|FILE. */
  profiles: string[];
  decisions?: string;
  threads: number;
}

/** A word whose COGID is empty or, as in LingPy and EDICTOR, 0 has not been judged. */
async function readDecisions(path: string, ids: string[]): Promise<Decisions> {
  const wordOf = new Map(ids.map((id, word) => [id, word]));
  const judged = readCodings(await readSource(path)).filter(({ cogid }) => cogid !== null && cogid !== "0");
  refuseOnErrors(
    path,
    judged.flatMap(({ id, line }) => (wordOf.has(id) ? [] : { line, column: "ID", cause: `no word has the ID ${id}` })),
  );
  const groups = groupByKey(judged.map(({ cogid }) => cogid));
  return { together: groups.map((group) => group.map((i) => wordOf.get(judged[i].id) as number)), apart: [] };
}

/** Sets are numbered from 1 in order of confidence, and the lone words after them. */
function codeWords({ sets }: Detection, wordCount: number): Pick<NativeRow, "cogid" | "extra">[] {
  const codes = new Array(wordCount).fill(null);
  for (const [set, { members, confidence, evidence }] of sets.entries())
    for (const [member, word] of members.entries())
      codes[word] = {
        cogid: set + 1,
        extra: { CONFIDENCE: confidence.toFixed(3), SUPPORT: evidence.support[member].toFixed(3) },
      };
  let last = sets.length;
  return codes.map((code) => code ?? { cogid: ++last });
}

/** Proposes cognate sets for the words of some files, and writes them as a native table. */
export async function detectFiles(request: DetectFilesRequest, report: Report): Promise<Detection> {
  const { files, out, settings } = request;
  await checkOutput(out, request.decisions ? [...files, request.decisions] : files);
  const { entries, words, wordlist } = await readWords(
    await Promise.all(files.map(readSource)),
    request.profiles,
    report,
  );
  const ids = uniqueIds(entries);
  const renumbered = entries.filter(({ key }, word) => key !== null && key !== ids[word]).length;
  if (renumbered > 0) report(`Rows that repeat an earlier ID were given new ones: ${renumbered}`);
  const decisions = request.decisions ? await readDecisions(request.decisions, ids) : undefined;

  const threads = openThreads(request.threads);
  const detection = await runDetection({ words, settings, decisions }, threads.execute).finally(threads.close);

  const rows = codeWords(detection, words.length).map((code, word) => ({ id: ids[word], ...words[word], ...code }));
  await writeOutput(out, writeNativeTable(rows, { wordlist, extraColumns: ["CONFIDENCE", "SUPPORT"] }));
  return detection;
}
